/* factor.inc: the batched factorisations and solvers. Each item is one piece. */

void LAPACK_NAME(getrf)(const int *m, const int *n, Element *a, const int *lda, int *pivots, int *info);
void LAPACK_NAME(geqr2)(const int *m, const int *n, Element *a, const int *lda, Element *tau, Element *work, int *info);
/* Fortran takes the lengths of strings last. */
void LAPACK_NAME(EITHER(orm2r, unm2r))(const char *side, const char *trans, const int *m, const int *n, const int *k,
                                       Element *a, const int *lda, const Element *tau, Element *c, const int *ldc,
                                       Element *work, int *info, size_t side_length, size_t trans_length);

/* Counted from 1, or 0 if the diagonal has no zero. */
static int first_zero_on_diagonal(const Element *a, int n, int64_t lda)
{
    for (int i = 0; i < n; i++)
        if (a[i + i * lda] == 0)
            return i + 1;
    return 0;
}

static void report(const Job *job, int info)
{
    if (job->call->infos)
        job->call->infos[job->item] = info;
}

static int *pivots_of(const Job *job) { return job->call->pivots ? job->call->pivots + job->item * job->n : NULL; }

static void factor_without_pivots(Element *a, int n, int lda)
{
    for (int left = n - 1; left > 0; left--, a += lda + 1) {
        for (int i = 1; i <= left && a[0] != 0; i++)
            a[i] /= a[0];
        BLAS(EITHER(ger, geru))(CblasColMajor, left, left, SCALAR(-1), a + 1, 1, a + lda, lda, a + lda + 1, lda);
    }
}

static void getrf(const Job *job)
{
    int info;
    if (job->call->pivots)
        LAPACK(getrf)(&job->n, &job->n, job->a, &job->lda, pivots_of(job), &info);
    else
        factor_without_pivots(job->a, job->n, job->lda);
    report(job, first_zero_on_diagonal(job->a, job->n, job->lda));
}

static void solve_triangle(const Job *job, enum CBLAS_UPLO uplo, int columns)
{
    BLAS(trsm)(CblasColMajor, CblasLeft, uplo, job->transa, uplo == CblasLower ? CblasUnit : CblasNonUnit, job->n,
               columns, SCALAR(1), job->a, job->lda, job->b, job->ldb);
}

static void swap_rows(const Job *job, const int *pivots, int columns, bool undoes)
{
    for (int step = 0; pivots && step < job->n; step++) {
        int i = undoes ? job->n - 1 - step : step;
        if (pivots[i] - 1 != i)
            BLAS(swap)(columns, job->b + i, job->ldb, job->b + pivots[i] - 1, job->ldb);
    }
}

static void solve_factored(const Job *job, const int *pivots, int columns)
{
    bool is_plain = job->transa == CblasNoTrans;
    if (is_plain)
        swap_rows(job, pivots, columns, false);
    solve_triangle(job, is_plain ? CblasLower : CblasUpper, columns);
    solve_triangle(job, is_plain ? CblasUpper : CblasLower, columns);
    if (!is_plain)
        swap_rows(job, pivots, columns, true);
}

static void getrs(const Job *job) { solve_factored(job, pivots_of(job), job->k); }

static void invert_factored(const Job *job, const int *pivots)
{
    for (int64_t j = 0; j < job->n; j++)
        for (int i = 0; i < job->n; i++)
            job->b[i + j * job->ldb] = i == j;
    solve_factored(job, pivots, job->n);
    report(job, first_zero_on_diagonal(job->a, job->n, job->lda));
}

static void getri(const Job *job) { invert_factored(job, pivots_of(job)); }

static void matinv(const Job *job)
{
    Job copy = *job;
    copy.a = job->scratch;
    copy.lda = job->n;
    for (int64_t j = 0; j < job->n; j++)
        memcpy(copy.a + j * copy.lda, job->a + j * job->lda, job->n * sizeof(Element));
    int *pivots = (int *)(copy.a + job->n * job->n), info;
    LAPACK(getrf)(&copy.n, &copy.n, copy.a, &copy.lda, pivots, &info);
    invert_factored(&copy, pivots);
}

static void geqrf(const Job *job)
{
    int info;
    LAPACK(geqr2)(&job->m, &job->n, job->a, &job->lda, job->b, job->scratch, &info);
}

static void gels(const Job *job)
{
    Element *tau = job->scratch, *work = tau + job->n;
    int info, one = 1;
    LAPACK(geqr2)(&job->m, &job->n, job->a, &job->lda, tau, work, &info);
    for (int64_t j = 0; j < job->k; j++)
        LAPACK(EITHER(orm2r, unm2r))("L", EITHER("T", "C"), &job->m, &one, &job->n, job->a, &job->lda, tau,
                                     job->b + j * job->ldb, &job->ldb, work, &info, 1, 1);
    solve_triangle(job, CblasUpper, job->k);
    report(job, first_zero_on_diagonal(job->a, job->n, job->lda));
}
