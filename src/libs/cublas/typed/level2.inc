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

/* A span of the result comes from a block of the band, which is a band with another main diagonal. */
static void gbmv(const Job *job)
{
    bool is_plain = job->transa == CblasNoTrans;
    int kl = (int)job->call->kl, ku = (int)job->call->ku;
    int y_length = is_plain ? job->m : job->n, x_length = is_plain ? job->n : job->m;
    Span y = span_of(y_length, ROW_UNIT, job->piece);
    int64_t first = y.first - least(y.first, is_plain ? kl : ku),
            end = least(end_of(y) + (is_plain ? ku : kl), x_length);
    /* Beyond the band, y is only scaled. */
    bool is_beyond = first >= end;
    Span x = is_beyond ? (Span){0, 1} : (Span){first, (int)(end - first)}, rows = is_plain ? y : x,
         columns = is_plain ? x : y;
    int shift = is_beyond ? 0 : (int)(columns.first - rows.first);
    BLAS(gbmv)(CblasColMajor, job->transa, rows.count, columns.count, kl + shift, ku - shift,
               SCALAR(is_beyond ? 0 : job->alpha), job->a + columns.first * job->lda, job->lda,
               job->x + span_offset(x_length, job->incx, x), job->incx, SCALAR(job->beta),
               job->y + span_offset(y_length, job->incy, y), job->incy);
}

static void ger(const Job *job)
{
    Span span = span_of(job->n, COLUMN_UNIT, job->piece);
    EITHER(BLAS(ger), (job->call->routine == GERC ? BLAS(gerc) : BLAS(geru)))
    (CblasColMajor, job->m, span.count, SCALAR(job->alpha), job->x, job->incx,
     job->y + span_offset(job->n, job->incy, span), job->incy, job->a + span.first * job->lda, job->lda);
}

/* For a whole call, these are the BLAS's as they are. Each row: the worker, the BLAS's name for real numbers, what does
 * a piece instead, and the arguments. */
#define FORWARD(name, real_name, on_piece, ...)                                                                        \
    static void name(const Job *job)                                                                                   \
    {                                                                                                                  \
        if (job->piece.count == 1)                                                                                     \
            BLAS(EITHER(real_name, name))(CblasColMajor, __VA_ARGS__);                                                 \
        else                                                                                                           \
            on_piece;                                                                                                  \
    }
#define MULTIPLY multiply_columns(job)
#define UPDATE update_columns(job)
#define NEVER __builtin_trap()
#define TRIANGLE job->uplo, job->transa, job->diag, job->n
#define ALPHA SCALAR(job->alpha)
#define A job->a, job->lda
#define X job->x, job->incx
#define Y job->y, job->incy
FORWARD(trmv, trmv, MULTIPLY, TRIANGLE, A, X)
FORWARD(trsv, trsv, NEVER, TRIANGLE, A, X)
FORWARD(tbmv, tbmv, MULTIPLY, TRIANGLE, job->k, A, X)
FORWARD(tbsv, tbsv, NEVER, TRIANGLE, job->k, A, X)
FORWARD(tpmv, tpmv, MULTIPLY, TRIANGLE, job->a, X)
FORWARD(tpsv, tpsv, NEVER, TRIANGLE, job->a, X)
FORWARD(hemv, symv, MULTIPLY, job->uplo, job->n, ALPHA, A, X, SCALAR(job->beta), Y)
FORWARD(hbmv, sbmv, MULTIPLY, job->uplo, job->n, job->k, ALPHA, A, X, SCALAR(job->beta), Y)
FORWARD(hpmv, spmv, MULTIPLY, job->uplo, job->n, ALPHA, job->a, X, SCALAR(job->beta), Y)
FORWARD(her, syr, update_trapezium(job), job->uplo, job->n, REAL_PART(job->alpha), X, A)
FORWARD(her2, syr2, UPDATE, job->uplo, job->n, ALPHA, X, Y, A)
FORWARD(hpr, spr, UPDATE, job->uplo, job->n, REAL_PART(job->alpha), X, job->a)
FORWARD(hpr2, spr2, UPDATE, job->uplo, job->n, ALPHA, X, Y, job->a)
#undef MULTIPLY
#undef UPDATE
#undef NEVER
#undef TRIANGLE
#undef ALPHA
#undef A
#undef X
#undef Y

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
