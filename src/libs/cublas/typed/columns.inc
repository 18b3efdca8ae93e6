/* columns.inc: level 2 on some of a matrix's columns, which the BLAS can do only for a rectangle.
 * These serve when a call has several pieces, and for complex matrices that are symmetric, which the BLAS lacks. */

typedef struct {
    Span rows;
    Element *at; /* the first of them */
} Column;

/* What is stored of a column. */
static Column column_at(const Job *job, int64_t j)
{
    const Call *call = job->call;
    unsigned flags = routine_flags(call->routine);
    bool is_upper = job->uplo == CblasUpper;
    if (flags & BANDED) {
        int64_t above = call->routine == GBMV ? call->ku : is_upper ? job->k : 0;
        int64_t below = call->routine == GBMV ? call->kl : job->k - above;
        int64_t end = least(j + below + 1, call->routine == GBMV ? job->m : job->n);
        int64_t first = least(j - least(j, above), end);
        return (Column){{first, (int)(end - first)}, job->a + j * job->lda + above + first - j};
    }
    Span rows = triangle_rows(job->uplo, job->n, (int)j);
    if (flags & PACKED)
        return (Column){rows, job->a + j * (is_upper ? j + 1 : 2 * (int64_t)job->n - j + 1) / 2};
    return (Column){rows, job->a + rows.first + j * job->lda};
}

static Span columns_of(const Job *job, LibraryPart piece)
{
    bool is_band = routine_flags(job->call->routine) & BANDED;
    return is_band ? span_of(job->n, ROW_UNIT, piece) : triangle_share(job, piece);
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

/* Products with a vector. Each piece sums its columns' share of the result apart, and the last to end adds those up. */

typedef struct {
    const Job *job;
    bool is_triangle, is_mirrored, conjugates;
    bool adds_columns, adds_rows; /* the columns as they are, and as rows of the transpose */
    int x_length, y_length;
    Span rows; /* of the result, which `sums` holds */
    Element *sums;
} Share;

static Share share_of(const Job *job, LibraryPart piece)
{
    Routine routine = job->call->routine;
    bool is_triangle = routine == TRMV || routine == TBMV || routine == TPMV, is_plain = job->transa == CblasNoTrans;
    bool is_mirrored = !is_triangle && routine != GBMV;
    int m = routine == GBMV ? job->m : job->n;
    Span columns = columns_of(job, piece), rows = columns;
    if (is_plain && columns.count) {
        rows.first = column_at(job, columns.first).rows.first;
        rows.count = (int)(end_of(column_at(job, end_of(columns) - 1).rows) - rows.first);
    }
    return (Share){job,
                   is_triangle,
                   is_mirrored,
                   .conjugates = is_mirrored ? routine != SYMV : job->transa == CblasConjTrans,
                   .adds_columns = is_plain,
                   .adds_rows = is_mirrored || !is_plain,
                   .x_length = is_plain ? job->n : m,
                   .y_length = is_plain ? m : job->n,
                   .rows = rows};
}

static Element *x_at(const Share *share, Span span)
{
    return share->job->x + span_offset(share->x_length, share->job->incx, span);
}

static Element *sums_at(const Share *share, int64_t row) { return share->sums + (row - share->rows.first); }

static void sum_column(const Share *share, int64_t j)
{
    const Job *job = share->job;
    Column column = column_at(job, j);
    if (share->is_triangle || share->is_mirrored) {
        bool is_upper = job->uplo == CblasUpper;
        Element diagonal = job->diag == CblasUnit ? 1 : column.at[j - column.rows.first];
        diagonal = conjugate_if(share->conjugates, diagonal);
        if (share->conjugates && share->is_mirrored)
            diagonal = REAL_PART(diagonal);
        *sums_at(share, j) += diagonal * *x_at(share, (Span){j, 1});
        column = (Column){{column.rows.first + !is_upper, column.rows.count - 1}, column.at + !is_upper};
    }
    if (share->adds_columns)
        BLAS(axpy)(column.rows.count, SCALAR(*x_at(share, (Span){j, 1})), column.at, 1,
                   sums_at(share, column.rows.first), 1);
    if (share->adds_rows)
        *sums_at(share, j) +=
            dot(&(Run){column.rows, column.at, x_at(share, column.rows), 1, job->incx}, share->conjugates);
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

/* Columns of a full matrix are a smaller triangle, and a rectangle beside it. */
static void sum_trapezium(const Share *share, Span columns)
{
    enum { CACHED_BYTES = 128 * 1024 };
    const Job *job = share->job;
    const Element *a = job->a + columns.first + columns.first * job->lda, *x = x_at(share, columns);
    Element *sums = sums_at(share, columns.first);
    if (share->is_triangle) {
        BLAS(copy)(columns.count, x, job->incx, sums, 1);
        BLAS(trmv)(CblasColMajor, job->uplo, job->transa, job->diag, columns.count, a, job->lda, sums, 1);
    } else {
        BLAS(EITHER(symv, hemv))(CblasColMajor, job->uplo, columns.count, SCALAR(1), a, job->lda, x, job->incx,
                                 SCALAR(1), sums, 1);
    }
    /* A mirrored one is read twice, the second time from the cache. */
    Span rows = rows_beside(job, columns);
    int width = (int)(CACHED_BYTES / sizeof *a / (rows.count + 1U) / COLUMN_UNIT + 1) * COLUMN_UNIT;
    FOR_SPANS (panel, columns, share->is_mirrored ? width : job->n)
        sum_rectangle(share, rows, panel);
}

static void add_up_shares(const Job *job, const Partial *partials)
{
    Share share = share_of(job, job->piece);
    Element *y = share.is_triangle ? job->x : job->y, alpha = share.is_triangle ? 1 : job->alpha;
    int incy = share.is_triangle ? job->incx : job->incy;
    for (int64_t i = 0; i < share.y_length && job->beta == 0; i++)
        y[i * imaxabs(incy)] = 0;
    if (job->beta != 0)
        scal(job->beta, y, share.y_length, imaxabs(incy));
    for (uint32_t i = 0; i < job->piece.count; i++) {
        Span rows = share_of(job, (LibraryPart){i, job->piece.count}).rows;
        BLAS(axpy)(rows.count, SCALAR(alpha), partials[i].sums, 1, y + span_offset(share.y_length, incy, rows), incy);
        free(partials[i].sums);
    }
}

/* gbmv, symv, hemv, trmv and their banded and packed forms */
static void multiply_columns(const Job *job)
{
    Share share = share_of(job, job->piece);
    /* Scratch memory would not outlive the piece. */
    if (!(share.sums = calloc(share.rows.count + 1U, sizeof *share.sums)))
        __builtin_trap();
    Span columns = share.is_triangle || job->alpha != 0 ? columns_of(job, job->piece) : (Span){0};
    if (job->call->routine == HEMV || job->call->routine == TRMV)
        sum_trapezium(&share, columns);
    else
        for (int64_t j = columns.first; j < end_of(columns); j++)
            sum_column(&share, j);
    Partial own = {.sums = share.sums};
    const Partial *partials = gather_partials(job, &own);
    if (partials)
        add_up_shares(job, partials);
}
