/* level2.inc: routines on a matrix and vectors. */

static void gemv(const Job *job)
{
    bool is_plain = job->transa == CblasNoTrans;
    int length = is_plain ? job->m : job->n;
    Span span = span_of(length, ROW_UNIT, job->piece);
    BLAS(gemv)(CblasColMajor, job->transa, is_plain ? span.count : job->m, is_plain ? job->n : span.count,
               SCALAR(job->alpha), job->a + row_offset(job->transa, job->lda, span.first), job->lda, job->x, job->incx,
               SCALAR(job->beta), job->y + span_offset(length, job->incy, span), job->incy);
}

/* Adds to `y` the product of a block of a Hermitian matrix, which lies off its diagonal, and the matching part of x. */
static void add_hermitian_block(const Job *job, Span rows, Span columns, Element *y)
{
    bool is_stored = (rows.first < columns.first) == (job->uplo == CblasUpper);
    Span down = is_stored ? rows : columns, across = is_stored ? columns : rows;
    BLAS(gemv)(CblasColMajor, is_stored ? CblasNoTrans : CblasConjTrans, down.count, across.count, SCALAR(job->alpha),
               job->a + down.first + across.first * job->lda, job->lda,
               job->x + span_offset(job->n, job->incx, columns), job->incx, SCALAR(1), y, job->incy);
}

static void hemv(const Job *job)
{
    Span rows = span_of(job->n, ROW_UNIT, job->piece);
    int64_t end = rows.first + rows.count;
    Element *y = job->y + span_offset(job->n, job->incy, rows);
    BLAS(EITHER(symv, hemv))(CblasColMajor, job->uplo, rows.count, SCALAR(job->alpha),
                             job->a + rows.first + rows.first * job->lda, job->lda,
                             job->x + span_offset(job->n, job->incx, rows), job->incx, SCALAR(job->beta), y, job->incy);
    add_hermitian_block(job, rows, (Span){0, (int)rows.first}, y);
    add_hermitian_block(job, rows, (Span){end, (int)(job->n - end)}, y);
}

static void ger(const Job *job)
{
    Span span = span_of(job->n, COLUMN_UNIT, job->piece);
    EITHER(BLAS(ger), (job->call->routine == GERC ? BLAS(gerc) : BLAS(geru)))
    (CblasColMajor, job->m, span.count, SCALAR(job->alpha), job->x, job->incx,
     job->y + span_offset(job->n, job->incy, span), job->incy, job->a + span.first * job->lda, job->lda);
}

/* These are the BLAS's as they are. Each row: the worker, the BLAS's name for real numbers, the arguments. */
#define FORWARD(name, real_name, ...)                                                                                  \
    static void name(const Job *job) { BLAS(EITHER(real_name, name))(CblasColMajor, __VA_ARGS__); }
#define TRIANGLE job->uplo, job->transa, job->diag, job->n
#define ALPHA SCALAR(job->alpha)
#define A job->a, job->lda
#define X job->x, job->incx
#define Y job->y, job->incy
FORWARD(gbmv, gbmv, job->transa, job->m, job->n, (int)job->call->kl, (int)job->call->ku, ALPHA, A, X, SCALAR(job->beta),
        Y)
FORWARD(trmv, trmv, TRIANGLE, A, X)
FORWARD(trsv, trsv, TRIANGLE, A, X)
FORWARD(tbmv, tbmv, TRIANGLE, job->k, A, X)
FORWARD(tbsv, tbsv, TRIANGLE, job->k, A, X)
FORWARD(tpmv, tpmv, TRIANGLE, job->a, X)
FORWARD(tpsv, tpsv, TRIANGLE, job->a, X)
FORWARD(hbmv, sbmv, job->uplo, job->n, job->k, ALPHA, A, X, SCALAR(job->beta), Y)
FORWARD(hpmv, spmv, job->uplo, job->n, ALPHA, job->a, X, SCALAR(job->beta), Y)
FORWARD(her, syr, job->uplo, job->n, REAL_PART(job->alpha), X, A)
FORWARD(her2, syr2, job->uplo, job->n, ALPHA, X, Y, A)
FORWARD(hpr, spr, job->uplo, job->n, REAL_PART(job->alpha), X, job->a)
FORWARD(hpr2, spr2, job->uplo, job->n, ALPHA, X, Y, job->a)
#undef TRIANGLE
#undef ALPHA
#undef A
#undef X
#undef Y

/* The rows of one column of an n by n triangle. */
static Span triangle_rows(enum CBLAS_UPLO uplo, int n, int column)
{
    return uplo == CblasUpper ? (Span){0, column + 1} : (Span){column, n - column};
}

static void pack_or_unpack(const Job *job)
{
    bool packs = job->call->routine == TRTTP;
    Element *packed = job->b;
    for (int j = 0; j < job->n; j++) {
        Span rows = triangle_rows(job->uplo, job->n, j);
        Element *full = job->a + rows.first + (int64_t)j * job->lda;
        memcpy(packs ? packed : full, packs ? full : packed, rows.count * sizeof(Element));
        packed += rows.count;
    }
}

#if IS_COMPLEX
/* The BLAS has no level 2 for complex matrices that are symmetric. */

/* Adds `factor` times some `rows` of a vector to those rows of a column. */
static void add_to_column(const Job *job, Element *column, Span rows, Element factor, const Element *x, int incx)
{
    BLAS(axpy)(rows.count, &factor, x + span_offset(job->n, incx, rows), incx, column + rows.first, 1);
}

static void syr_or_syr2(const Job *job)
{
    bool has_y = job->call->routine == SYR2;
    const Element *y = has_y ? job->y : job->x;
    int incy = has_y ? job->incy : job->incx;
    for (int j = 0; j < job->n && job->alpha != 0; j++) {
        Span rows = triangle_rows(job->uplo, job->n, j);
        Element *column = job->a + (int64_t)j * job->lda;
        add_to_column(job, column, rows, job->alpha * y[element_offset(job->n, incy, j)], job->x, job->incx);
        if (has_y)
            add_to_column(job, column, rows, job->alpha * job->x[element_offset(job->n, job->incx, j)], y, incy);
    }
}

/* Each row is one run along a column of the triangle and one along a row. */
static void symv(const Job *job)
{
    int n = job->n;
    for (int j = 0; j < n; j++) {
        Span stored = triangle_rows(job->uplo, n, j);
        Span mirrored = {stored.first ? 0 : stored.count, n - stored.count};
        Run down = {stored, job->a + stored.first + (int64_t)j * job->lda, job->x + span_offset(n, job->incx, stored),
                    1, job->incx};
        Run across = {mirrored, job->a + j + mirrored.first * job->lda, job->x + span_offset(n, job->incx, mirrored),
                      job->lda, job->incx};
        Element *y = job->y + element_offset(n, job->incy, j);
        *y = (job->alpha != 0 ? job->alpha * (dot(&down, false) + dot(&across, false)) : 0) +
             (job->beta != 0 ? job->beta * *y : 0);
    }
}
#endif
