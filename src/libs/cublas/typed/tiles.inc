/* tiles.inc: routines that go through their result tile by tile, reading and writing any format on the way. */

enum {
    TILE = 1024,
    PANEL_DEPTH = 512,
    TRANSPOSED_TILE = 32, /* the lines that its rows touch stay in the cache */
};

FOR_EVERY_CPU static void multiply_each(Element *to, const Element *a, const Element *b, int count)
{
    for (int i = 0; i < count; i++)
        to[i] = a[i] * b[i];
}

static void geam(const Job *job)
{
    const Call *call = job->call;
    Matrix a = matrix_of(&call->a, job->a, call->transa), b = matrix_of(&call->b, job->b, call->transb);
    Matrix c = matrix_of(&call->c, job->c, CUBLAS_OP_N);
    bool crosses = (job->alpha != 0 && a.down != 1) || (job->beta != 0 && b.down != 1) || c.down != 1;
    bool is_direct = c.type == ELEMENT_TYPE && c.down == 1;
    Block block = block_of(job->m, job->n, job->piece);
    Element *sum = job->scratch, *a_room = sum + TILE, *b_room = a_room + TILE;
    FOR_SPANS (columns, block.columns, crosses ? TRANSPOSED_TILE : 1) {
        FOR_SPANS (rows, block.rows, crosses ? TRANSPOSED_TILE : TILE) {
            for (int64_t j = columns.first; j < columns.first + columns.count; j++) {
                add_scaled(is_direct ? address_in(c, rows.first, j) : sum, job->alpha,
                           job->alpha != 0 ? view_column(a_room, a, rows, j) : a_room, job->beta,
                           job->beta != 0 ? view_column(b_room, b, rows, j) : b_room, rows.count);
                if (!is_direct)
                    store_column(c, rows, j, sum);
            }
        }
    }
}

/* A vector as a matrix of one column */
static Matrix column_of(const Operand *vector, void *item, int length)
{
    return (Matrix){(char *)item + element_offset(length, vector->step, 0) * format_of(vector->type).bytes,
                    vector->type, vector->step};
}

static void dgmm(const Job *job)
{
    Block block = block_of(job->m, job->n, job->piece);
    Matrix x = column_of(&job->call->x, job->x, job->side == CblasLeft ? job->m : job->n);
    FOR_SPANS (rows, block.rows, TILE) {
        if (job->side == CblasLeft)
            load_column(job->scratch, x, rows, 0);
        for (int64_t j = block.columns.first; j < block.columns.first + block.columns.count; j++) {
            if (job->side == CblasRight)
                load(job->scratch, address_in(x, j, 0), ELEMENT_TYPE, 0, rows.count);
            multiply_each(job->c + rows.first + j * job->ldc, job->a + rows.first + j * job->lda, job->scratch,
                          rows.count);
        }
    }
}

#include "epilogue.inc"

/* D = epilogue(alpha A B + beta C) */
typedef struct {
    Matrix a, b, c, d;
    int m, n, k;
    const MatmulCall *matmul; /* NULL if there is no epilogue */
} Product;

/* A worker's scratch memory */
typedef struct {
    Element sums[TILE * TILE], a[TILE * PANEL_DEPTH], b[PANEL_DEPTH * TILE];
    Element column[TILE], alphas[TILE], betas[TILE], bias[TILE], gradient[TILE];
} Rooms;

_Static_assert(sizeof(Rooms) <= WORKER_SCRATCH_BYTES, "the tiles must fit");

typedef struct {
    const Element *at;
    enum CBLAS_TRANSPOSE operation;
    int step;
} Panel;

/* A block of a matrix as the BLAS takes it. A copy keeps the matrix's order, so that it is made in long runs. */
static Panel panel_of(Element *room, Matrix matrix, Span rows, Span columns)
{
    if (matrix.down != 1 && matrix.across == 1) {
        Panel panel = panel_of(room, transposed(matrix), columns, rows);
        return (Panel){panel.at, CblasTrans, panel.step};
    }
    if (matrix.type == ELEMENT_TYPE && !matrix.is_conjugated && matrix.down == 1 && matrix.across >= rows.count)
        return (Panel){address_in(matrix, rows.first, columns.first), CblasNoTrans, (int)matrix.across};
    for (int j = 0; j < columns.count; j++)
        load_column(room + j * rows.count, matrix, rows, columns.first + j);
    return (Panel){room, CblasNoTrans, rows.count};
}

/* Writes the sum of each of these rows of `matrix` to the bias vector. */
static void write_row_sums(const Job *job, const Product *product, Matrix matrix, Span rows)
{
    Rooms *rooms = (Rooms *)job->scratch;
    for (int i = 0; i < PANEL_DEPTH; i++)
        rooms->column[i] = 1;
    memset(rooms->gradient, 0, sizeof rooms->gradient);
    FOR_SPANS (depth, ((Span){0, product->k}), PANEL_DEPTH) {
        Panel panel = panel_of(rooms->a, matrix, rows, depth);
        bool is_plain = panel.operation == CblasNoTrans;
        BLAS(gemv)(CblasColMajor, panel.operation, is_plain ? rows.count : depth.count,
                   is_plain ? depth.count : rows.count, SCALAR(1), panel.at, panel.step, rooms->column, 1, SCALAR(1),
                   rooms->gradient, 1);
    }
    store_column(vector_in(job, &product->matmul->bias), rows, 0, rooms->gradient);
}

static void sum_tile(const Job *job, const Product *product, Span rows, Span columns)
{
    Rooms *rooms = (Rooms *)job->scratch;
    if (!product->k || job->alpha == 0) {
        memset(rooms->sums, 0, sizeof(Element) * rows.count * columns.count);
        return;
    }
    FOR_SPANS (depth, ((Span){0, product->k}), PANEL_DEPTH) {
        Panel a = panel_of(rooms->a, product->a, rows, depth), b = panel_of(rooms->b, product->b, depth, columns);
        BLAS(gemm)(CblasColMajor, a.operation, b.operation, rows.count, columns.count, depth.count, SCALAR(1), a.at,
                   a.step, b.at, b.step, SCALAR(depth.first > 0), rooms->sums, rows.count);
    }
}

static void finish_column(const Job *job, const Product *product, Element *values, Span rows, int64_t column)
{
    Rooms *rooms = (Rooms *)job->scratch;
    const MatmulCall *matmul = product->matmul;
    const Element *c = job->beta != 0 ? view_column(rooms->column, product->c, rows, column) : values;
    if (matmul && matmul->row_alphas.at)
        multiply_each(values, values, rooms->alphas, rows.count);
    if (matmul && matmul->row_betas.at) {
        multiply_each(rooms->column, c, rooms->betas, rows.count);
        c = rooms->column;
    }
    if (job->alpha != 1 || job->beta != 0)
        add_scaled(values, job->alpha, values, job->beta, c, rows.count);
    if (matmul && matmul->epilogue & BIAS)
        add_scaled(values, 1, values, 1, rooms->bias, rows.count);
    if (matmul)
        activate(job, values, rows, column, rooms->column);
    if (matmul && matmul->epilogue & BGRAD)
        add_scaled(rooms->gradient, 1, rooms->gradient, 1, values, rows.count);
    store_column(product->d, rows, column, values);
}

static void begin_rows(const Job *job, const MatmulCall *matmul, Span rows)
{
    Rooms *rooms = (Rooms *)job->scratch;
    if (matmul->row_alphas.at)
        load_column(rooms->alphas, vector_in(job, &matmul->row_alphas), rows, 0);
    if (matmul->row_betas.at)
        load_column(rooms->betas, vector_in(job, &matmul->row_betas), rows, 0);
    if (matmul->epilogue & BIAS)
        load_column(rooms->bias, vector_in(job, &matmul->bias), rows, 0);
    if (matmul->epilogue & BGRAD)
        memset(rooms->gradient, 0, sizeof rooms->gradient);
}

static void multiply_in_tiles(const Job *job, const Product *product)
{
    Rooms *rooms = (Rooms *)job->scratch;
    bool sums_rows = product->matmul && product->matmul->epilogue & BGRAD;
    Block block = sums_rows ? (Block){span_of(product->m, ROW_UNIT, job->piece), {0, product->n}}
                            : block_of(product->m, product->n, job->piece);
    FOR_SPANS (rows, block.rows, TILE) {
        if (product->matmul)
            begin_rows(job, product->matmul, rows);
        FOR_SPANS (columns, block.columns, TILE) {
            sum_tile(job, product, rows, columns);
            for (int j = 0; j < columns.count; j++)
                finish_column(job, product, rooms->sums + j * rows.count, rows, columns.first + j);
        }
        if (sums_rows)
            store_column(vector_in(job, &product->matmul->bias), rows, 0, rooms->gradient);
    }
}

static Product product_of(const Job *job)
{
    const Call *call = job->call;
    Matrix c = matrix_of(&call->c, job->c, CUBLAS_OP_N);
    return (Product){matrix_of(&call->a, job->a, call->transa),
                     matrix_of(&call->b, job->b, call->transb),
                     c,
                     c,
                     job->m,
                     job->n,
                     job->k};
}

static void mixed_gemm(const Job *job)
{
    Product product = product_of(job);
    multiply_in_tiles(job, &product);
}

static void mixed_gemv(const Job *job)
{
    const Call *call = job->call;
    int m = call->transa ? job->n : job->m, k = call->transa ? job->m : job->n;
    Matrix y = column_of(&call->y, job->y, m);
    multiply_in_tiles(
        job, &(Product){matrix_of(&call->a, job->a, call->transa), column_of(&call->x, job->x, k), y, y, m, 1, k});
}

static void lt_matmul(const Job *job)
{
    const MatmulCall *matmul = (const MatmulCall *)job->call;
    Product product = product_of(job);
    product.d = matrix_of(&job->call->d, item_of(&job->call->d, job->item), CUBLAS_OP_N);
    product.matmul = matmul;
    multiply_in_tiles(job, &product);
    if (matmul->epilogue & (BGRADA | BGRADB)) {
        bool sums_a = matmul->epilogue & BGRADA;
        Span share = span_of(sums_a ? job->m : job->n, ROW_UNIT, job->piece);
        FOR_SPANS (rows, share, TILE)
            write_row_sums(job, &product, sums_a ? product.a : transposed(product.b), rows);
    }
}
