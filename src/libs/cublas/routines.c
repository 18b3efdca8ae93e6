#include "libs/cublas/routines.h"

#include "libs/cublas/formats.h"

#include <limits.h>

enum {
    MAX_MATINV_ORDER = 32,
    MAX_QR_COLUMNS = 1 << 20, /* a worker keeps a number for each */
};

/* A number that follows from a call's sizes and options. */
typedef enum {
    NONE,
    INCREMENT, /* as a step: any but 0 */
    M,
    N,
    K,
    HALF_N,
    BAND,
    BAND_WITHIN_M,
    HALF_BAND,
    M_OR_N_BY_SIDE,
    M_OR_K_BY_TRANSA,
    K_OR_N_BY_TRANSB,
    N_OR_K_BY_TRANSA,
    M_OR_N_BY_TRANSA,
    M_OR_N_BY_TRANSB,
} Measure;

typedef struct {
    Measure rows, columns; /* if either is 0, there is nothing to do */
    Measure depth;         /* multiply-adds for each element, if there are many */
    Measure steps[3];      /* the least of a, b or x, and c or y */
    unsigned flags;
} Rules;

enum {
    SCALED = HAS_ALPHA | HAS_BETA,
    ON_X = ON_VECTORS | SPLITS,
    ON_X_AND_Y = ON_X | HAS_Y,
    REDUCES = ANSWERS | GATHERS,
    BY_COLUMNS = SPLITS | GATHERS,
};

static const Rules rules[ROUTINE_COUNT] = {
    [AMAX] = {N, .flags = ON_X | REDUCES},
    [AMIN] = {N, .flags = ON_X | REDUCES},
    [ASUM] = {N, .flags = ON_X | REDUCES},
    [NRM2] = {N, .flags = ON_X | REDUCES},
    [DOT] = {N, .flags = ON_X_AND_Y | REDUCES},
    [DOTC] = {N, .flags = ON_X_AND_Y | REDUCES},
    [AXPY] = {N, .flags = ON_X_AND_Y | HAS_ALPHA},
    [COPY] = {N, .flags = ON_X_AND_Y},
    [SWAP] = {N, .flags = ON_X_AND_Y},
    [SCAL] = {N, .flags = ON_X | HAS_ALPHA},
    [ROT] = {N, .flags = ON_X_AND_Y | SCALED},
    [ROTM] = {N, .flags = ON_X_AND_Y},
    [ROTG] = {.flags = ANSWERS},
    [ROTMG] = {.flags = ANSWERS},

    [GEMV] = {M, N, NONE, {M}, SCALED | SPLITS},
    [GBMV] = {N, BAND_WITHIN_M, NONE, {BAND, INCREMENT, INCREMENT}, SCALED | SPLITS},
    [TRMV] = {N, HALF_N, NONE, {N, INCREMENT}, BY_COLUMNS},
    [TRSV] = {N, HALF_N, NONE, {N, INCREMENT}},
    [TBMV] = {N, HALF_BAND, NONE, {HALF_BAND, INCREMENT}, BY_COLUMNS | BANDED},
    [TBSV] = {N, HALF_BAND, NONE, {HALF_BAND, INCREMENT}},
    [TPMV] = {N, HALF_N, NONE, {NONE, INCREMENT}, BY_COLUMNS | PACKED},
    [TPSV] = {N, HALF_N, NONE, {NONE, INCREMENT}},
    [SYMV] = {N, N, NONE, {N, INCREMENT, INCREMENT}, SCALED | BY_COLUMNS},
    [HEMV] = {N, N, NONE, {N, INCREMENT, INCREMENT}, SCALED | BY_COLUMNS},
    [HBMV] = {N, HALF_BAND, NONE, {HALF_BAND, INCREMENT, INCREMENT}, SCALED | BY_COLUMNS | BANDED},
    [HPMV] = {N, N, NONE, {NONE, INCREMENT, INCREMENT}, SCALED | BY_COLUMNS | PACKED},
    [GER] = {M, N, NONE, {M, INCREMENT, INCREMENT}, HAS_ALPHA | SPLITS},
    [GERC] = {M, N, NONE, {M, INCREMENT, INCREMENT}, HAS_ALPHA | SPLITS},
    [SYR] = {N, N, NONE, {N, INCREMENT}, HAS_ALPHA | SPLITS},
    [SYR2] = {N, N, NONE, {N, INCREMENT, INCREMENT}, HAS_ALPHA | SPLITS},
    [HER] = {N, N, NONE, {N, INCREMENT}, HAS_ALPHA | SPLITS},
    [HER2] = {N, N, NONE, {N, INCREMENT, INCREMENT}, HAS_ALPHA | SPLITS},
    [HPR] = {N, N, NONE, {NONE, INCREMENT}, HAS_ALPHA | SPLITS | PACKED},
    [HPR2] = {N, N, NONE, {NONE, INCREMENT, INCREMENT}, HAS_ALPHA | SPLITS | PACKED},
    [TPTTR] = {N, N, NONE, {N}},
    [TRTTP] = {N, N, NONE, {N}},

    [GEMM] = {M, N, K, {M_OR_K_BY_TRANSA, K_OR_N_BY_TRANSB, M}, SCALED | SPLITS},
    [SYMM] = {M, N, M_OR_N_BY_SIDE, {M_OR_N_BY_SIDE, M, M}, SCALED | SPLITS},
    [HEMM] = {M, N, M_OR_N_BY_SIDE, {M_OR_N_BY_SIDE, M, M}, SCALED | SPLITS},
    [SYRK] = {N, N, K, {N_OR_K_BY_TRANSA, NONE, N}, SCALED | SPLITS},
    [SYR2K] = {N, N, K, {N_OR_K_BY_TRANSA, N_OR_K_BY_TRANSA, N}, SCALED | SPLITS},
    [SYRKX] = {N, N, K, {N_OR_K_BY_TRANSA, N_OR_K_BY_TRANSA, N}, SCALED | SPLITS},
    [HERK] = {N, N, K, {N_OR_K_BY_TRANSA, NONE, N}, SCALED | SPLITS},
    [HER2K] = {N, N, K, {N_OR_K_BY_TRANSA, N_OR_K_BY_TRANSA, N}, SCALED | SPLITS},
    [HERKX] = {N, N, K, {N_OR_K_BY_TRANSA, N_OR_K_BY_TRANSA, N}, SCALED | SPLITS},
    [TRSM] = {M, N, M_OR_N_BY_SIDE, {M_OR_N_BY_SIDE, M}, HAS_ALPHA | SPLITS},
    [TRMM] = {M, N, M_OR_N_BY_SIDE, {M_OR_N_BY_SIDE, M, M}, HAS_ALPHA | SPLITS},
    [TRMM_IN_PLACE] = {M, N, M_OR_N_BY_SIDE, {M_OR_N_BY_SIDE, M}, HAS_ALPHA | SPLITS},

    [GEAM] = {M, N, NONE, {M_OR_N_BY_TRANSA, M_OR_N_BY_TRANSB, M}, SCALED | SPLITS},
    [DGMM] = {M, N, NONE, {M, NONE, M}, SPLITS},
    [GETRF] = {N, N, N, {N}},
    [GETRS] = {N, K, N, {N, N}},
    [GETRI] = {N, N, N, {N, N}},
    [MATINV] = {N, N, N, {N, N}},
    [GEQRF] = {M, N, N, {M}},
    [GELS] = {M, N, N, {M, M}},

    [MIXED_GEMV] = {M, N, NONE, {NONE}, SCALED | SPLITS},
    [MIXED_GEMM] = {M, N, K, {NONE}, SCALED | SPLITS},
    [LT_MATMUL] = {M, N, K, {NONE}, SCALED | SPLITS},
    [LT_TRANSFORM] = {M, N, NONE, {NONE}, SCALED | SPLITS},
};

unsigned routine_flags(Routine routine) { return rules[routine].flags; }

static int64_t measure(const Call *call, Measure what)
{
    switch (what) {
    case M: return call->m;
    case N: return call->n;
    case K: return call->k;
    case HALF_N: return (call->n + 1) / 2;
    case BAND: return call->kl + call->ku + 1;
    case BAND_WITHIN_M: return call->m <= call->kl + call->ku ? call->m : call->kl + call->ku + 1;
    case HALF_BAND: return call->k + 1;
    case M_OR_N_BY_SIDE: return call->side == CUBLAS_SIDE_LEFT ? call->m : call->n;
    case M_OR_K_BY_TRANSA: return call->transa ? call->k : call->m;
    case K_OR_N_BY_TRANSB: return call->transb ? call->n : call->k;
    case N_OR_K_BY_TRANSA: return call->transa ? call->k : call->n;
    case M_OR_N_BY_TRANSA: return call->transa ? call->n : call->m;
    case M_OR_N_BY_TRANSB: return call->transb ? call->n : call->m;
    default: return 1;
    }
}

static bool step_fits(const Call *call, int64_t step, Measure least)
{
    return least == NONE || (least == INCREMENT ? step != 0 : step > 0 && step >= measure(call, least));
}

/* What the CPU's BLAS takes. */
static bool fits_int(int64_t number) { return number >= -INT_MAX && number <= INT_MAX; }

static cublasStatus_t check_vectors(Call *call)
{
    unsigned flags = rules[call->routine].flags;
    Format format = format_of(call->x.type);
    call->type = format.arithmetic;
    REQUIRE(format.is_float && (!(flags & HAS_Y) || call->y.type == call->x.type), NOT_SUPPORTED);
    REQUIRE(fits_int(call->x.step) && fits_int(call->y.step), NOT_SUPPORTED);
    if (call->has_execution) {
        Format execution = format_of(call->execution);
        Format scalar = format_of(flags & ANSWERS ? call->result.type : call->alpha.type);
        REQUIRE(execution.is_float && execution.bytes >= sizeof(float) && scalar.is_float, NOT_SUPPORTED);
        REQUIRE(execution.bytes >> execution.is_complex == format_of(call->type).bytes >> format.is_complex,
                NOT_SUPPORTED);
        REQUIRE(scalar.is_complex ? format.is_complex : !format.is_complex || scalar.bytes >= sizeof(float),
                NOT_SUPPORTED);
    }
    if (call->n < 0 || (!(flags & HAS_Y) && call->x.step <= 0))
        call->n = 0;
    return CUBLAS_STATUS_SUCCESS;
}

static cublasStatus_t check_shapes(const Call *call)
{
    const Measure *steps = rules[call->routine].steps;
    REQUIRE((unsigned)call->transa <= CUBLAS_OP_C && (unsigned)call->transb <= CUBLAS_OP_C, INVALID_VALUE);
    REQUIRE(((unsigned)call->uplo | (unsigned)call->side | (unsigned)call->diag) <= 1, INVALID_VALUE);
    int64_t sizes = call->m | call->n | call->k | call->kl | call->ku | call->batch;
    REQUIRE(sizes >= 0, INVALID_VALUE);
    REQUIRE(fits_int(sizes) && fits_int(call->a.step) && fits_int(call->b.step) && fits_int(call->c.step),
            NOT_SUPPORTED);
    if (call->routine == GEMV && !(call->m && call->n)) /* of all routines, this one then looks no further */
        return CUBLAS_STATUS_SUCCESS;
    REQUIRE(step_fits(call, call->a.step, steps[0]) && step_fits(call, call->b.step, steps[1]) &&
                step_fits(call, call->c.step, steps[2]),
            INVALID_VALUE);
    return CUBLAS_STATUS_SUCCESS;
}

/* The position of the first bad parameter after the handle, or 0, for the routines that tell it. */
static int find_bad_parameter(const Call *call)
{
    bool bad_option = (unsigned)call->transa > CUBLAS_OP_C;
    int64_t rows = call->routine == GETRS ? call->n : call->m;
    bool bad_a = call->a.step < rows || call->a.step < 1, bad_b = call->b.step < rows || call->b.step < 1;
    const bool getrs[8] = {bad_option, call->n < 0, call->k < 0, false, bad_a, false, false, bad_b};
    const bool geqrf[8] = {call->m < 0, call->n < 0, false, bad_a};
    /* These are a GPU's numbers, though not the positions. */
    const bool gels[8] = {bad_option || call->m < 0, call->k < 0, call->n < 0, false, bad_a, false, bad_b};
    const bool *is_bad = call->routine == GETRS ? getrs : call->routine == GEQRF ? geqrf : gels;
    for (int i = 0; i < 8; i++)
        if (is_bad[i])
            return i + 1;
    return 0;
}

static bool can_share(const Operand *input, cublasOperation_t operation, const Operand *output)
{
    return input->at != output->at || !output->at || (operation == CUBLAS_OP_N && input->step == output->step);
}

static cublasStatus_t settle_product(Call *call, Routine mixed)
{
    if (call->compute && call->routine == GEMM) {
        REQUIRE(format_is_compute_type(call->compute), NOT_SUPPORTED);
        call->alpha.type = call->beta.type = format_of_scalars(call->compute, call->c.type);
    }
    REQUIRE(format_settle_product(call), NOT_SUPPORTED);
    /* Of all routines, gemv takes increments of 0 on a GPU. The BLAS does not. */
    bool lacks_step = !call->x.step || !call->y.step;
    /* A GPU reads a small product's factors before it writes over one of them, as tiles do. The BLAS writes first. */
    bool is_in_place = call->c.at && (call->c.at == call->a.at || call->c.at == call->b.at);
    if (call->a.type != call->type || lacks_step || is_in_place)
        call->routine = mixed;
    return CUBLAS_STATUS_SUCCESS;
}

cublasStatus_t routine_check(Call *call)
{
    if (rules[call->routine].flags & ON_VECTORS)
        return check_vectors(call);
    if (call->bad_parameter)
        *call->bad_parameter = -find_bad_parameter(call);
    CHECK(check_shapes(call));
    if (call->routine != LT_TRANSFORM)
        call->type = call->a.type;
    switch (call->routine) {
    case GEMV: return settle_product(call, MIXED_GEMV);
    case GEMM: return settle_product(call, MIXED_GEMM);
    case LT_MATMUL: return settle_product(call, LT_MATMUL);
    case GEAM:
        REQUIRE(can_share(&call->a, call->transa, &call->c) && can_share(&call->b, call->transb, &call->c),
                INVALID_VALUE);
        break;
    case MATINV: REQUIRE(call->n <= MAX_MATINV_ORDER, INVALID_VALUE); break;
    case GELS: REQUIRE(call->transa == CUBLAS_OP_N && call->m >= call->n, NOT_SUPPORTED); __attribute__((fallthrough));
    case GEQRF: REQUIRE(call->n <= MAX_QR_COLUMNS, NOT_SUPPORTED); break;
    default: break;
    }
    return CUBLAS_STATUS_SUCCESS;
}

uint64_t routine_cost(const Call *call)
{
    enum { MULTIPLY_ADDS_FOR_EACH_ELEMENT_STREAMED = 16, CALL_BYTES = 1024 };
    const Rules *rule = &rules[call->routine];
    Format format = format_of(call->type);
    double cost = (double)measure(call, rule->rows) * (double)measure(call, rule->columns) * format.bytes;
    if (cost == 0 && !(rule->flags & ANSWERS))
        return 0;
    if (rule->depth)
        cost *= 1 + (double)(measure(call, rule->depth) << format.is_complex) / MULTIPLY_ADDS_FOR_EACH_ELEMENT_STREAMED;
    /* Small enough to multiply by any batch, and too large for any number of cores. */
    return cost < INT_MAX ? (uint64_t)cost + CALL_BYTES : INT_MAX;
}
