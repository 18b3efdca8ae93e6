/* job.inc: a piece of a call in the terms of the CPU's BLAS, and the names that hide what differs between types. */

typedef struct {
    const Call *call;
    int64_t item;
    LibraryPart piece;
    Element *scratch;

    enum CBLAS_TRANSPOSE transa, transb;
    enum CBLAS_UPLO uplo;
    enum CBLAS_SIDE side;
    enum CBLAS_DIAG diag;
    int m, n, k;
    Element alpha, beta;
    Element *a;
    union {
        Element *b, *x;
    };
    union {
        Element *c, *y;
    };
    int lda;
    union {
        int ldb, incx;
    };
    union {
        int ldc, incy;
    };
} Job;

#define JOIN_EXPANDED(a, b, c) a##b##c
#define JOIN(a, b, c) JOIN_EXPANDED(a, b, c)
#define EXPANDED_FUNCTION(name) BLAS_FUNCTION(name)
#define CBLAS(prefix, name) EXPANDED_FUNCTION(JOIN(cblas_, prefix, name))
#define BLAS(name) CBLAS(LETTER, name)
#define LAPACK_NAME(name) JOIN(LETTER, name, _)
#define LAPACK(name) EXPANDED_FUNCTION(LAPACK_NAME(name))

#if IS_COMPLEX
#define EITHER(for_real, for_complex) for_complex
#define SCALAR(value) (&(Element){value})
#else
#define EITHER(for_real, for_complex) for_real
#define SCALAR(value) (value)
#endif
#define CONJUGATE(value) EITHER(value, conj(value))
#define REAL_PART(value) EITHER(value, creal(value))

/* For the loops that the BLAS lacks. */
#if defined(__x86_64__) && defined(__ELF__)
#define FOR_EVERY_CPU __attribute__((target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default")))
#else
#define FOR_EVERY_CPU
#endif

/* Pieces start at multiples of these, which suit the BLAS's kernels and keep pieces out of each other's cache lines. */
enum { ROW_UNIT = 16, COLUMN_UNIT = 4 };

typedef struct {
    int64_t first;
    int count;
} Span;

static int64_t least(int64_t a, int64_t b) { return a < b ? a : b; }

static Span span_of(int total, int unit, LibraryPart piece)
{
    LibraryRange range = library_share(total, unit, piece);
    return (Span){(int64_t)range.first, (int)range.count};
}

static int64_t end_of(Span span) { return span.first + span.count; }

static Span span_within(Span whole, int64_t first, int longest)
{
    return (Span){first, (int)least(end_of(whole) - first, longest)};
}

#define FOR_SPANS(span, whole, longest)                                                                                \
    for (Span span = span_within(whole, (whole).first, longest); span.count > 0;                                       \
         span = span_within(whole, end_of(span), longest))

/* The rows of one column of an n by n triangle. */
static Span triangle_rows(enum CBLAS_UPLO uplo, int n, int column)
{
    return uplo == CblasUpper ? (Span){0, column + 1} : (Span){column, n - column};
}

/* The column before which lie `index` of `count` equal shares of the triangle's area. */
static int triangle_boundary(const Job *job, uint32_t index, uint32_t count)
{
    double share = (double)index / count, fraction = job->uplo == CblasUpper ? sqrt(share) : 1 - sqrt(1 - share);
    return index == count ? job->n : (int)(fraction * job->n) / ROW_UNIT * ROW_UNIT;
}

/* A piece's columns of the triangle. */
static Span triangle_share(const Job *job, LibraryPart piece)
{
    if (piece.count == 1)
        return (Span){0, job->n};
    int first = triangle_boundary(job, piece.index, piece.count);
    return (Span){first, triangle_boundary(job, piece.index + 1, piece.count) - first};
}

/* The rows that some columns of the triangle have outside their square on the diagonal. */
static Span rows_beside(const Job *job, Span columns)
{
    return job->uplo == CblasUpper ? (Span){0, (int)columns.first}
                                   : (Span){end_of(columns), (int)(job->n - end_of(columns))};
}

/* Hands in a piece's partial result. The last piece to do so gets those of all, and the others get NULL. */
static const Partial *gather_partials(const Job *job, const Partial *own)
{
    if (job->piece.count == 1)
        return own;
    ReductionCall *shared = (ReductionCall *)job->call;
    shared->partials[job->piece.index] = *own;
    return atomic_fetch_add(&shared->ended, 1) + 1 == job->piece.count ? shared->partials : NULL;
}

typedef struct {
    Span rows, columns;
} Block;

/* The piece's block of an m by n result. Blocks are as square as can be, so that they read the least. */
static Block block_of(int m, int n, LibraryPart piece)
{
    if (piece.count == 1)
        return (Block){{0, m}, {0, n}};
    uint32_t best = 1;
    for (uint32_t down = 2; down <= piece.count; down++)
        if (piece.count % down == 0 &&
            (double)m / down + (double)n * down / piece.count < (double)m / best + (double)n * best / piece.count)
            best = down;
    return (Block){span_of(m, ROW_UNIT, (LibraryPart){piece.index % best, best}),
                   span_of(n, COLUMN_UNIT, (LibraryPart){piece.index / best, piece.count / best})};
}

static void *item_of(const Operand *operand, int64_t item)
{
    if (operand->is_list)
        return ((char *const *)operand->at)[item];
    return operand->stride ? operand->at + item * operand->stride * format_of(operand->type).bytes : operand->at;
}

/* The BLAS knows a vector by its lowest address, which holds the last element if the increment is negative. This gives
 * that address, as an offset in elements, for a span of a vector of `length`. */
static int64_t span_offset(int64_t length, int64_t increment, Span span)
{
    return increment * (increment < 0 ? span.first + span.count - length : span.first);
}

static int64_t element_offset(int64_t length, int64_t increment, int64_t i)
{
    return span_offset(length, increment, (Span){i, 1});
}

/* Of row `i` of op(A) */
static int64_t row_offset(enum CBLAS_TRANSPOSE operation, int step, int64_t i)
{
    return operation == CblasNoTrans ? i : i * step;
}
