/* columns.inc: level 2 on some of a matrix's columns, which the BLAS can do only for a rectangle.
 * These serve when a call has several pieces, and for complex matrices that are symmetric, which the BLAS lacks. */

typedef struct {
    Span rows;
    Element *at; /* the first of them */
} Column;

/* What is stored of a column. */
static Column column_at(const Job *job, int64_t j)
{
    unsigned flags = routine_flags(job->call->routine);
    bool is_upper = job->uplo == CblasUpper;
    Span rows = triangle_rows(job->uplo, job->n, (int)j);
    if (flags & BANDED) {
        int count = (int)least(rows.count, job->k + 1LL);
        return (Column){{is_upper ? j + 1 - count : j, count},
                        job->a + j * job->lda + (is_upper ? job->k - (count - 1) : 0)};
    }
    if (flags & PACKED)
        return (Column){rows, job->a + j * (is_upper ? j + 1 : 2 * (int64_t)job->n - j + 1) / 2};
    return (Column){rows, job->a + rows.first + j * job->lda};
}

static Span columns_of(const Job *job, LibraryPart piece)
{
    bool is_band = routine_flags(job->call->routine) & BANDED;
    return is_band ? span_of(job->n, ROW_UNIT, piece) : triangle_share(job, piece);
}

/* All that some columns reach. */
static Span rows_of(const Job *job, Span columns)
{
    if (!columns.count)
        return (Span){0};
    int64_t first = column_at(job, columns.first).rows.first;
    return (Span){first, (int)(end_of(column_at(job, end_of(columns) - 1).rows) - first)};
}

static Element conjugate_if(bool condition, Element value)
{
    (void)condition;
    return EITHER(value, condition ? conj(value) : value);
}

/* Adds `factor` times the matching rows of a vector to a column. */
static void add_to_column(const Job *job, Column column, Element factor, const Element *x, int incx)
{
    BLAS(axpy)(column.rows.count, SCALAR(factor), x + span_offset(job->n, incx, column.rows), incx, column.at, 1);
}

/* syr, her, hpr and their forms for two vectors */
static void update_columns(const Job *job)
{
    Routine routine = job->call->routine;
    bool is_hermitian = routine != SYR && routine != SYR2;
    bool has_y = routine == SYR2 || routine == HER2 || routine == HPR2;
    const Element *y = has_y ? job->y : job->x;
    int incy = has_y ? job->incy : job->incx;
    Span columns = columns_of(job, job->piece);
    for (int64_t j = columns.first; j < end_of(columns) && job->alpha != 0; j++) {
        Column column = column_at(job, j);
        Element from_y = y[element_offset(job->n, incy, j)];
        Element from_x = job->alpha * job->x[element_offset(job->n, job->incx, j)];
        add_to_column(job, column, job->alpha * conjugate_if(is_hermitian, from_y), job->x, job->incx);
        if (has_y)
            add_to_column(job, column, conjugate_if(is_hermitian, from_x), y, incy);
        if (IS_COMPLEX && is_hermitian)
            column.at[j - column.rows.first] = REAL_PART(column.at[j - column.rows.first]);
    }
}

/* The BLAS does the commonest of those faster as a smaller triangle, and a rectangle beside it. */
static void update_trapezium(const Job *job)
{
    Span columns = columns_of(job, job->piece), rows = rows_beside(job, columns);
    const Element *x = job->x + span_offset(job->n, job->incx, columns);
    Element *a = job->a + columns.first * job->lda;
    BLAS(EITHER(syr, her))(CblasColMajor, job->uplo, columns.count, REAL_PART(job->alpha), x, job->incx,
                           a + columns.first, job->lda);
    BLAS(EITHER(ger, gerc))(CblasColMajor, rows.count, columns.count, SCALAR(job->alpha),
                            job->x + span_offset(job->n, job->incx, rows), job->incx, x, job->incx, a + rows.first,
                            job->lda);
}

/* Products with a vector. Each piece sums its columns' share of the result apart, and the last to end adds those up. */

typedef struct {
    const Job *job;
    bool is_mirrored, conjugates;
    bool adds_columns, adds_rows; /* the columns as they are, and as rows of the transpose */
    Span rows;                    /* of the result, which `sums` holds */
    Element *sums;
} Share;

static Share share_of(const Job *job, LibraryPart piece)
{
    bool is_mirrored = routine_flags(job->call->routine) & HAS_ALPHA, is_plain = job->transa == CblasNoTrans;
    Span columns = columns_of(job, piece);
    return (Share){job,
                   is_mirrored,
                   .conjugates = is_mirrored ? job->call->routine != SYMV : job->transa == CblasConjTrans,
                   .adds_columns = is_plain,
                   .adds_rows = is_mirrored || !is_plain,
                   .rows = is_plain ? rows_of(job, columns) : columns};
}

static Element *x_at(const Share *share, Span span)
{
    return share->job->x + span_offset(share->job->n, share->job->incx, span);
}

static Element *sums_at(const Share *share, int64_t row) { return share->sums + (row - share->rows.first); }

/* Some rows of column `j`, none of them on the diagonal. */
static void sum_run(const Share *share, Column run, int64_t j)
{
    if (share->adds_columns)
        BLAS(axpy)(run.rows.count, SCALAR(*x_at(share, (Span){j, 1})), run.at, 1, sums_at(share, run.rows.first), 1);
    if (share->adds_rows)
        *sums_at(share, j) +=
            dot(&(Run){run.rows, run.at, x_at(share, run.rows), 1, share->job->incx}, share->conjugates);
}

/* The rows of a triangle's column that lie outside the square which `columns` have on the diagonal. */
static Column beside_square(const Job *job, Column column, Span columns)
{
    Span beside = rows_beside(job, columns);
    int64_t first = column.rows.first > beside.first ? column.rows.first : beside.first;
    int64_t end = least(end_of(column.rows), end_of(beside));
    return (Column){{first, (int)(end - first)}, column.at + (first - column.rows.first)};
}

static void sum_each_column(const Share *share, Span columns)
{
    const Job *job = share->job;
    for (int64_t j = columns.first; j < end_of(columns); j++) {
        Column column = column_at(job, j);
        Element diagonal = job->diag == CblasUnit ? 1 : column.at[j - column.rows.first];
        diagonal = conjugate_if(share->conjugates, diagonal);
        if (share->conjugates && share->is_mirrored)
            diagonal = REAL_PART(diagonal);
        *sums_at(share, j) += diagonal * *x_at(share, (Span){j, 1});
        sum_run(share, beside_square(job, column, (Span){j, 1}), j);
    }
}

/* Columns of a band are a smaller one, and a corner beside it. */
static void sum_half_band(const Share *share, Span columns)
{
    const Job *job = share->job;
    const Element *a = job->a + columns.first * job->lda, *x = x_at(share, columns);
    Element *sums = sums_at(share, columns.first);
    if (!share->is_mirrored) {
        BLAS(copy)(columns.count, x, job->incx, sums, 1);
        BLAS(tbmv)(CblasColMajor, job->uplo, job->transa, job->diag, columns.count, job->k, a, job->lda, sums, 1);
    } else {
        BLAS(EITHER(sbmv, hbmv))(CblasColMajor, job->uplo, columns.count, job->k, SCALAR(1), a, job->lda, x, job->incx,
                                 SCALAR(1), sums, 1);
    }
    int64_t width = least(job->k, columns.count),
            first = job->uplo == CblasUpper ? columns.first : end_of(columns) - width;
    for (int64_t j = first; j < first + width; j++)
        sum_run(share, beside_square(job, column_at(job, j), columns), j);
}

static void sum_rectangle(const Share *share, Span rows, Span columns)
{
    const Job *job = share->job;
    const Element *a = job->a + rows.first + columns.first * job->lda;
    if (share->adds_rows)
        BLAS(gemv)(CblasColMajor, share->conjugates ? CblasConjTrans : CblasTrans, rows.count, columns.count, SCALAR(1),
                   a, job->lda, x_at(share, rows), job->incx, SCALAR(1), sums_at(share, columns.first), 1);
    if (share->adds_columns)
        BLAS(gemv)(CblasColMajor, CblasNoTrans, rows.count, columns.count, SCALAR(1), a, job->lda, x_at(share, columns),
                   job->incx, SCALAR(1), sums_at(share, rows.first), 1);
}

#if !IS_COMPLEX
/* The same for COLUMN_UNIT columns that are mirrored, reading them once. */
FOR_EVERY_CPU static void sum_both_ways(const Share *share, Span rows, int64_t first, Element *restrict down)
{
#pragma clang fp reassociate(on) contract(fast)
    const Element *a = share->job->a + rows.first + first * share->job->lda, *x = share->job->x;
    Element across[COLUMN_UNIT] = {0}, factors[COLUMN_UNIT];
    memcpy(factors, x + first, sizeof factors);
    int64_t lda = share->job->lda;
#pragma clang loop vectorize_width(64 / sizeof(Element)) interleave_count(1)
    for (int i = 0; i < rows.count; i++) {
        Element sum = down[i];
#pragma clang loop unroll(full)
        for (int j = 0; j < COLUMN_UNIT; j++) {
            sum += a[i + j * lda] * factors[j];
            across[j] += a[i + j * lda] * x[rows.first + i];
        }
        down[i] = sum;
    }
    for (int j = 0; j < COLUMN_UNIT; j++)
        *sums_at(share, first + j) += across[j];
}
#endif

/* Columns of a full matrix are a smaller triangle, and a rectangle beside it. */
static void sum_trapezium(const Share *share, Span columns)
{
    enum { CACHED_BYTES = 128 * 1024 };
    const Job *job = share->job;
    const Element *a = job->a + columns.first + columns.first * job->lda, *x = x_at(share, columns);
    Element *sums = sums_at(share, columns.first);
    if (!share->is_mirrored) {
        BLAS(copy)(columns.count, x, job->incx, sums, 1);
        BLAS(trmv)(CblasColMajor, job->uplo, job->transa, job->diag, columns.count, a, job->lda, sums, 1);
    } else {
        BLAS(EITHER(symv, hemv))(CblasColMajor, job->uplo, columns.count, SCALAR(1), a, job->lda, x, job->incx,
                                 SCALAR(1), sums, 1);
    }
    Span rows = rows_beside(job, columns);
#if !IS_COMPLEX
    for (; share->is_mirrored && job->incx == 1 && columns.count >= COLUMN_UNIT; columns.count -= COLUMN_UNIT)
        sum_both_ways(share, rows, end_of(columns) - COLUMN_UNIT, sums_at(share, rows.first));
#endif
    /* A mirrored one is read twice, the second time from the cache. */
    int width = (int)(CACHED_BYTES / sizeof *a / (rows.count + 1U) / COLUMN_UNIT + 1) * COLUMN_UNIT;
    FOR_SPANS (panel, columns, share->is_mirrored ? width : job->n)
        sum_rectangle(share, rows, panel);
}

static void add_up_shares(const Job *job, const Partial *partials)
{
    Share share = share_of(job, job->piece);
    Element *y = share.is_mirrored ? job->y : job->x, alpha = share.is_mirrored ? job->alpha : 1;
    int incy = share.is_mirrored ? job->incy : job->incx;
    for (int64_t i = 0; i < job->n && job->beta == 0; i++)
        y[i * imaxabs(incy)] = 0;
    if (job->beta != 0)
        scal(job->beta, y, job->n, imaxabs(incy));
    for (uint32_t i = 0; i < job->piece.count; i++) {
        Span rows = share_of(job, (LibraryPart){i, job->piece.count}).rows;
        BLAS(axpy)(rows.count, SCALAR(alpha), partials[i].sums, 1, y + span_offset(job->n, incy, rows), incy);
        free(partials[i].sums);
    }
}

/* symv, hemv, trmv and their banded and packed forms */
static void multiply_columns(const Job *job)
{
    Share share = share_of(job, job->piece);
    /* Scratch memory would not outlive the piece. */
    if (!(share.sums = calloc(share.rows.count + 1U, sizeof *share.sums)))
        __builtin_trap();
    Span columns = !share.is_mirrored || job->alpha != 0 ? columns_of(job, job->piece) : (Span){0};
    switch (job->call->routine) {
    case HBMV:
    case TBMV: sum_half_band(&share, columns); break;
    case HEMV:
    case TRMV: sum_trapezium(&share, columns); break;
    default: sum_each_column(&share, columns); break;
    }
    Partial own = {.sums = share.sums};
    const Partial *partials = gather_partials(job, &own);
    if (partials)
        add_up_shares(job, partials);
}
