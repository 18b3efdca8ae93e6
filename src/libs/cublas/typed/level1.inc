/* level1.inc: routines on vectors. They go in runs, since the BLAS counts in ints and knows no 16-bit formats. */

enum { CONVERTED_RUN = 4096 };

typedef struct {
    Span span;
    Element *x, *y;
    int incx, incy;
} Run;

static void *address_of_run(const Call *call, const Operand *vector, Span span)
{
    return vector->at + span_offset(call->n, vector->step, span) * format_of(vector->type).bytes;
}

/* Moves on to the next run of the piece; start from all zeros. */
static inline __attribute__((always_inline)) bool next_run(const Job *job, Run *run)
{
    const Call *call = job->call;
    LibraryRange piece = library_share(call->n, ROW_UNIT, job->piece);
    int64_t first = run->span.count ? run->span.first + run->span.count : (int64_t)piece.first;
    int64_t left = (int64_t)(piece.first + piece.count) - first;
    if (!left)
        return false;
    bool converts = call->x.type != ELEMENT_TYPE;
    /* Within a run, offsets fit an int too. */
    int64_t longest = converts ? CONVERTED_RUN : 1 << (__builtin_clz(imaxabs(job->incx) | imaxabs(job->incy) | 1) - 1);
    Span span = {first, (int)least(left, longest)};
    bool has_y = routine_flags(call->routine) & HAS_Y;
    *run = (Run){span, address_of_run(call, &call->x, span), has_y ? address_of_run(call, &call->y, span) : NULL,
                 job->incx, job->incy};
    if (converts) {
        load(job->scratch, run->x, call->x.type, imaxabs(job->incx), span.count);
        if (has_y)
            load(job->scratch + CONVERTED_RUN, run->y, call->y.type, imaxabs(job->incy), span.count);
        *run = (Run){span, job->scratch, job->scratch + CONVERTED_RUN, (job->incx > 0) - (job->incx < 0),
                     (job->incy > 0) - (job->incy < 0)};
    }
    return true;
}

static void write_back(const Call *call, const Operand *vector, Span span, const Element *values)
{
    if (vector->type != ELEMENT_TYPE)
        store(address_of_run(call, vector, span), vector->type, imaxabs(vector->step), values,
              vector->step ? span.count : 1);
}

static void scal(Element alpha, Element *x, int n, int64_t incx)
{
    /* The BLAS would clear NaNs, which a GPU multiplies like any number. */
    if (alpha == 0)
        for (int64_t i = 0; i < n; i++)
            x[i * incx] *= alpha;
    else
        BLAS(scal)(n, SCALAR(alpha), x, (int)incx);
}

static void rot(Real cosine, Element sine, const Run *run)
{
    int n = run->span.count;
#if IS_COMPLEX
    for (int i = 0; i < n; i++) {
        Element *x = run->x + element_offset(n, run->incx, i), *y = run->y + element_offset(n, run->incy, i);
        Element turned = cosine * *x + sine * *y;
        *y = cosine * *y - conj(sine) * *x;
        *x = turned;
    }
#else
    BLAS(rot)(n, run->x, run->incx, run->y, run->incy, cosine, sine);
#endif
}

static void update_vectors(const Job *job)
{
    const Call *call = job->call;
    for (Run run = {0}; next_run(job, &run);) {
        int n = run.span.count;
        switch (call->routine) {
        case AXPY: BLAS(axpy)(n, SCALAR(job->alpha), run.x, run.incx, run.y, run.incy); break;
        case COPY: BLAS(copy)(n, run.x, run.incx, run.y, run.incy); break;
        case SWAP: BLAS(swap)(n, run.x, run.incx, run.y, run.incy); break;
        case SCAL: scal(job->alpha, run.x, n, run.incx); break;
#if !IS_COMPLEX
        case ROTM:
            BLAS(rotm)(n, run.x, run.incx, run.y, run.incy,
                       job->a ? job->a : (const void *)((const RotmCall *)call)->matrix);
            break;
#endif
        default: rot(REAL_PART(job->alpha), job->beta, &run); break;
        }
        if (call->routine != AXPY && call->routine != COPY)
            write_back(call, &call->x, run.span, run.x);
        if (call->routine != SCAL)
            write_back(call, &call->y, run.span, run.y);
    }
}

static Real magnitude(Element value) { return EITHER(fabs(value), fabs(creal(value)) + fabs(cimag(value))); }

static Real greater(Real candidate, Real best) { return candidate > best ? candidate : best; }

/* The greatest magnitude times `sign`, leaving out NaNs. */
static inline __attribute__((always_inline)) Real extreme_of(const Element *x, int64_t n, int64_t incx, Real sign)
{
    enum { LANES = 128 / sizeof(Real) };
    Real lanes[LANES], best = -INFINITY;
    for (int lane = 0; lane < LANES; lane++)
        lanes[lane] = best;
    int64_t i = 0;
    for (; i + LANES <= n; i += LANES) {
        for (int lane = 0; lane < LANES; lane++)
            lanes[lane] = greater(sign * magnitude(x[(i + lane) * incx]), lanes[lane]);
    }
    for (; i < n; i++)
        best = greater(sign * magnitude(x[i * incx]), best);
    for (int lane = 0; lane < LANES; lane++)
        best = greater(lanes[lane], best);
    return best;
}

/* A GPU passes over NaNs, which the CPU's BLAS may not. If there is nothing else, it names the first. */
FOR_EVERY_CPU static int64_t position_of_extreme(const Element *x, int64_t n, int64_t incx, Real sign)
{
    enum { STRETCH = 1024 };
    Real best = -INFINITY;
    int64_t from = 0;
    for (int64_t first = 0; first < n; first += STRETCH) {
        int64_t count = n - first < STRETCH ? n - first : STRETCH;
        Real found =
            incx == 1 ? extreme_of(x + first, count, 1, sign) : extreme_of(x + first * incx, count, incx, sign);
        if (found > best) {
            best = found;
            from = first;
        }
    }
    for (int64_t i = from; i < n; i++)
        if (sign * magnitude(x[i * incx]) == best)
            return i;
    return 0;
}

static Element dot(const Run *run, bool conjugates)
{
#if IS_COMPLEX
    Element sum;
    (conjugates ? BLAS(dotc_sub) : BLAS(dotu_sub))(run->span.count, run->x, run->incx, run->y, run->incy, &sum);
    return sum;
#else
    (void)conjugates;
    return BLAS(dot)(run->span.count, run->x, run->incx, run->y, run->incy);
#endif
}

#define BLAS_TO_REAL(name) EITHER(BLAS(name), CBLAS(REAL_LETTER, JOIN(LETTER, name, )))

static Partial reduce_run(Routine routine, const Run *run)
{
    int n = run->span.count;
    int64_t i = 0;
    switch (routine) {
    case ASUM: return (Partial){BLAS_TO_REAL(asum)(n, run->x, run->incx)};
    case NRM2: return (Partial){BLAS_TO_REAL(nrm2)(n, run->x, run->incx)};
    case AMAX:
    case AMIN: i = position_of_extreme(run->x, n, run->incx, routine == AMAX ? 1 : -1); break;
    default: return (Partial){dot(run, routine == DOTC)};
    }
    return (Partial){magnitude(run->x[i * run->incx]), run->span.first + i + 1};
}

static Partial combine(Routine routine, Partial earlier, Partial later)
{
    double first = creal(earlier.value), second = creal(later.value);
    if (routine == NRM2)
        return (Partial){hypot(first, second)};
    if (routine != AMAX && routine != AMIN)
        return (Partial){earlier.value + later.value};
    bool is_better = (routine == AMAX ? second > first : second < first) || (isnan(first) && !isnan(second));
    return later.position && (is_better || !earlier.position) ? later : earlier;
}

static void reduce(const Job *job)
{
    const Call *call = job->call;
    Partial total = {0};
    for (Run run = {0}; next_run(job, &run);)
        total = combine(call->routine, total, reduce_run(call->routine, &run));
    const Partial *partials = gather_partials(job, &total);
    if (!partials)
        return;
    total = partials[0];
    for (uint32_t i = 1; i < job->piece.count; i++)
        total = combine(call->routine, total, partials[i]);
    if (call->result.type == CUDA_R_32I)
        *(int *)call->result.at = (int)total.position;
    else if (call->result.type == CUDA_R_64I)
        *(int64_t *)call->result.at = total.position;
    else if (call->result.type == ELEMENT_TYPE)
        *(Element *)call->result.at = (Element)total.value;
    else
        store(call->result.at, call->result.type, 1, &(Element){(Element)total.value}, 1);
}

static void rotg(const Job *job)
{
    Real *cosine = (Real *)job->c;
    Element *sine = (Element *)job->call->result.at;
#if IS_COMPLEX
    Element a = *job->a, b = *job->b;
    Real size = fabs(a), length = hypot(size, fabs(b));
    *cosine = size != 0 ? size / length : 0;
    *sine = size != 0 ? a / size * conj(b) / length : 1;
    *job->a = size != 0 ? a / size * length : b;
#else
    BLAS(rotg)(job->a, job->b, cosine, sine);
#endif
}

#if !IS_COMPLEX
static void rotmg(const Job *job)
{
    BLAS(rotmg)(job->a, job->b, job->c, *(const Real *)job->call->d.at, (Real *)job->call->result.at);
}
#endif
