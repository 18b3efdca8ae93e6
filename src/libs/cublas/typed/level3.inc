/* level3.inc: routines on matrices. Each piece is a smaller problem of the same kind, or a product. */

/* An operand whose factor is 0 is not read. `to` may be either operand. */
FOR_EVERY_CPU static void add_scaled(Element *to, Element alpha, const Element *a, Element beta, const Element *b,
                                     int count)
{
    for (int i = 0; i < count; i++)
        to[i] = alpha == 0 ? (beta == 0 ? 0 : beta * b[i]) : beta == 0 ? alpha * a[i] : alpha * a[i] + beta * b[i];
}

static void multiply(enum CBLAS_TRANSPOSE transa, enum CBLAS_TRANSPOSE transb, Block block, const Job *job, Element *c,
                     int ldc)
{
    const Element *a = job->a + row_offset(transa, job->lda, block.rows.first);
    const Element *b = job->b + (transb == CblasNoTrans ? block.columns.first * job->ldb : block.columns.first);
    /* With no depth, even the kernels for small matrices leave A and B unread. */
    BLAS(gemm)(CblasColMajor, transa, transb, block.rows.count, block.columns.count, job->alpha != 0 ? job->k : 0,
               SCALAR(job->alpha), a, job->lda, b, job->ldb, SCALAR(job->beta), c, ldc);
}

static Element *corner_of(Block block, Element *matrix, int step)
{
    return matrix + block.rows.first + block.columns.first * step;
}

/* The BLAS adds to C once for every few hundred of the depth, and a GPU once. Where C is the larger term, all those
 * roundings would show, so a deep product is summed apart. */
static void multiply_apart(const Job *job, Block block)
{
    enum { ROWS = 2048, COLUMNS = WORKER_SCRATCH_BYTES / 2 / ROWS / sizeof(Element) };
    Job product = *job;
    product.beta = 0;
    FOR_SPANS (columns, block.columns, COLUMNS) {
        FOR_SPANS (rows, block.rows, ROWS) {
            multiply(job->transa, job->transb, (Block){rows, columns}, &product, job->scratch, rows.count);
            Element *c = corner_of((Block){rows, columns}, job->c, job->ldc);
            for (int64_t j = 0; j < columns.count; j++, c += job->ldc)
                add_scaled(c, 1, job->scratch + j * rows.count, job->beta, c, rows.count);
        }
    }
}

static void gemm(const Job *job)
{
    enum { MOST_DIRECT_DEPTH = 1024 };
    Block block = block_of(job->m, job->n, job->piece);
    if (job->k > MOST_DIRECT_DEPTH && job->beta != 0 && job->alpha != 0)
        multiply_apart(job, block);
    else
        multiply(job->transa, job->transb, block, job, corner_of(block, job->c, job->ldc), job->ldc);
}

/* A square matrix on the left mixes only rows, and one on the right only columns. */
static Block block_by_side(const Job *job)
{
    if (job->side == CblasLeft)
        return (Block){{0, job->m}, span_of(job->n, COLUMN_UNIT, job->piece)};
    return (Block){span_of(job->m, ROW_UNIT, job->piece), {0, job->n}};
}

static void symm_or_hemm(const Job *job)
{
    Block block = block_by_side(job);
    EITHER(BLAS(symm), (job->call->routine == HEMM ? BLAS(hemm) : BLAS(symm)))
    (CblasColMajor, job->side, job->uplo, block.rows.count, block.columns.count, SCALAR(job->alpha), job->a, job->lda,
     corner_of(block, job->b, job->ldb), job->ldb, SCALAR(job->beta), corner_of(block, job->c, job->ldc), job->ldc);
}

static void trsm_or_trmm(const Job *job)
{
    Block block = block_by_side(job);
    Element *b = corner_of(block, job->b, job->ldb), *result = b;
    int step = job->ldb;
    if (job->call->routine == TRMM) {
        step = job->ldc;
        result = corner_of(block, job->c, step);
        for (int64_t j = 0; j < block.columns.count && result != b && job->alpha != 0; j++)
            memcpy(result + j * step, b + j * job->ldb, block.rows.count * sizeof(Element));
    }
    (job->call->routine == TRSM ? BLAS(trsm) : BLAS(trmm))(CblasColMajor, job->side, job->uplo, job->transa, job->diag,
                                                           block.rows.count, block.columns.count, SCALAR(job->alpha),
                                                           job->a, job->lda, result, step);
}

/* Updates of a triangle by a product: syrk, syr2k, syrkx and their Hermitian forms. */

enum { DIAGONAL_BLOCK = 96 };

typedef struct {
    Job job; /* with A as B if there is none */
    bool is_hermitian, is_doubled;
    enum CBLAS_TRANSPOSE mirror;
} Update;

static void update_block(const Update *update, Block block, Element *c, int ldc)
{
    const Job *job = &update->job;
    enum CBLAS_TRANSPOSE transb = job->transa == CblasNoTrans ? update->mirror : CblasNoTrans;
    multiply(job->transa, transb, block, job, c, ldc);
    if (update->is_doubled) {
        Element alpha = EITHER(job->alpha, update->is_hermitian ? conj(job->alpha) : job->alpha);
        Job swapped = *job;
        swapped.a = job->b, swapped.lda = job->ldb;
        swapped.b = job->a, swapped.ldb = job->lda;
        swapped.alpha = alpha, swapped.beta = 1;
        multiply(job->transa, transb, block, &swapped, c, ldc);
    }
}

/* The BLAS has no syrkx: a small square is updated whole, on the side, and half of it is kept. */
static void update_diagonal_through_copy(const Update *update, Span span)
{
    const Job *job = &update->job;
    Block block = {span, span};
    Element *c = corner_of(block, job->c, job->ldc), *copy = job->scratch;
    for (int j = 0; j < span.count; j++) {
        Span rows = triangle_rows(job->uplo, span.count, j);
        memset(copy + j * span.count, 0, span.count * sizeof(Element));
        memcpy(copy + rows.first + j * span.count, c + rows.first + (int64_t)j * job->ldc,
               rows.count * sizeof(Element));
    }
    update_block(update, block, copy, span.count);
    for (int j = 0; j < span.count; j++) {
        Span rows = triangle_rows(job->uplo, span.count, j);
        if (update->is_hermitian)
            copy[j + j * span.count] = REAL_PART(copy[j + j * span.count]);
        memcpy(c + rows.first + (int64_t)j * job->ldc, copy + rows.first + j * span.count,
               rows.count * sizeof(Element));
    }
}

static void update_diagonal(const Update *update, Span span)
{
    const Job *job = &update->job;
    const Element *a = job->a + row_offset(job->transa, job->lda, span.first);
    const Element *b = job->b + row_offset(job->transa, job->ldb, span.first);
    Element *c = corner_of((Block){span, span}, job->c, job->ldc);
#define SIZES CblasColMajor, job->uplo, job->transa, span.count, job->k
    switch (job->call->routine) {
    case SYRK: BLAS(syrk)(SIZES, SCALAR(job->alpha), a, job->lda, SCALAR(job->beta), c, job->ldc); break;
    case SYR2K: BLAS(syr2k)(SIZES, SCALAR(job->alpha), a, job->lda, b, job->ldb, SCALAR(job->beta), c, job->ldc); break;
#if IS_COMPLEX
    case HERK: BLAS(herk)(SIZES, creal(job->alpha), a, job->lda, creal(job->beta), c, job->ldc); break;
    case HER2K: BLAS(her2k)(SIZES, &job->alpha, a, job->lda, b, job->ldb, creal(job->beta), c, job->ldc); break;
#endif
    default: update_diagonal_through_copy(update, span); break;
    }
#undef SIZES
}

static void update_triangle(const Job *job)
{
    Routine routine = job->call->routine;
    bool is_hermitian = routine == HERK || routine == HER2K || routine == HERKX;
    Update update = {*job, is_hermitian, routine == SYR2K || routine == HER2K,
                     is_hermitian ? CblasConjTrans : CblasTrans};
    if (job->transa != CblasNoTrans)
        update.job.transa = update.mirror;
    if (routine == SYRK || routine == HERK) {
        update.job.b = job->a;
        update.job.ldb = job->lda;
    }
    int widest = routine == SYRKX || routine == HERKX ? DIAGONAL_BLOCK : job->n;
    FOR_SPANS (columns, triangle_share(job, job->piece), widest) {
        Block beside = {rows_beside(job, columns), columns};
        update_diagonal(&update, columns);
        update_block(&update, beside, corner_of(beside, job->c, job->ldc), job->ldc);
    }
}
