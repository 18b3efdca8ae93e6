/* The rounding-mode intrinsics give what this CPU gives when it is set to round that way. */
#define _GNU_SOURCE
#include <fenv.h>

#include "samples.h"

typedef struct {
    Real a, b, c;
    int64_t whole;
    double wide;
} Operands;

static const int cpu_modes[] = {
    [TO_NEAREST] = FE_TONEAREST, [TO_ZERO] = FE_TOWARDZERO, [UPWARD] = FE_UPWARD, [DOWNWARD] = FE_DOWNWARD};

static bool same(const char *name, long double ours, long double expected, const volatile Operands *in)
{
    if ((isnan(ours) && isnan(expected)) || (ours == expected && !signbit(ours) == !signbit(expected)))
        return true;
    printf("%s(%a, %a, %a; %lld; %a) is %La, not %La\n", name, in->a, in->b, in->c, (long long)in->whole, in->wide,
           ours, expected);
    return false;
}

#define CHECK(suffix, rounding, name, Result, parameters, arguments, expression)                                       \
    {                                                                                                                  \
        Result PASTE(name, _##suffix) parameters;                                                                      \
        fesetround(cpu_modes[rounding]);                                                                               \
        volatile Result expected = expression;                                                                         \
        fesetround(FE_TONEAREST);                                                                                      \
        passed &= same(#name "_" #suffix, PASTE(name, _##suffix) arguments, expected, in);                             \
    }

#define OPERATION(name) BY_PRECISION(__nv_f##name, __nv_d##name)
#define FROM(name) BY_PRECISION(__nv_##name##2float, __nv_##name##2double)
#define TO(name) BY_PRECISION(__nv_float2##name, __nv_double2##name)

static bool check_arithmetic(const volatile Operands *in)
{
    bool passed = true;
    EACH_ROUNDING(CHECK, OPERATION(add), Real, (Real, Real), (in->a, in->b), in->a + in->b)
    EACH_ROUNDING(CHECK, OPERATION(sub), Real, (Real, Real), (in->a, in->b), in->a - in->b)
    EACH_ROUNDING(CHECK, OPERATION(mul), Real, (Real, Real), (in->a, in->b), in->a * in->b)
    EACH_ROUNDING(CHECK, OPERATION(div), Real, (Real, Real), (in->a, in->b), in->a / in->b)
    EACH_ROUNDING(CHECK, OPERATION(rcp), Real, (Real), (in->a), 1 / in->a)
    EACH_ROUNDING(CHECK, OPERATION(sqrt), Real, (Real), (in->a), BY_PRECISION(sqrtf, sqrt)(in->a))
    EACH_ROUNDING(CHECK, NV(fma), Real, (Real, Real, Real), (in->a, in->b, in->c),
                  BY_PRECISION(fmaf, fma)(in->a, in->b, in->c))
    return passed;
}

static long double saturated(Real x, long double least, long double most)
{
    return fminl(fmaxl(rintl(x), least), most);
}

static bool check_conversions(const volatile Operands *in)
{
    bool passed = true;
    EACH_ROUNDING(CHECK, FROM(int), Real, (int32_t), (in->whole), (long double)(int32_t)in->whole)
    EACH_ROUNDING(CHECK, FROM(uint), Real, (uint32_t), (in->whole), (long double)(uint32_t)in->whole)
    EACH_ROUNDING(CHECK, FROM(ll), Real, (int64_t), (in->whole), (long double)in->whole)
    EACH_ROUNDING(CHECK, FROM(ull), Real, (uint64_t), (in->whole), (long double)(uint64_t)in->whole)
    EACH_ROUNDING(CHECK, __nv_double2float, float, (double), (in->wide), in->wide)
    if (is_nan(in->a))
        return passed;
    EACH_ROUNDING(CHECK, TO(int), int32_t, (Real), (in->a), saturated(in->a, INT32_MIN, INT32_MAX))
    EACH_ROUNDING(CHECK, TO(uint), uint32_t, (Real), (in->a), saturated(in->a, 0, UINT32_MAX))
    EACH_ROUNDING(CHECK, TO(ll), int64_t, (Real), (in->a), saturated(in->a, INT64_MIN, INT64_MAX))
    EACH_ROUNDING(CHECK, TO(ull), uint64_t, (Real), (in->a), saturated(in->a, 0, UINT64_MAX))
    return passed;
}

int main(int argc, char **argv)
{
    for (long i = sample_count(argc, argv, 50000); i > 0; i--) {
        volatile Operands in = {random_argument(-1e10, 1e10), random_argument(-4, 4), random_argument(-4, 4)};
        if (i % 4 == 0) /* cancels, or nearly */
            in.c = from_bits(to_bits(-in.a * in.b) + random_bits() % 3 - 1);
        in.whole = (int64_t)random_bits() >> random_bits() % 64 ^ (i % 5 == 0 ? INT64_MAX : i % 5 == 1 ? INT32_MAX : 0);
        in.wide = (double)in.a * in.b;
        if (!check_arithmetic(&in) || !check_conversions(&in))
            return 1;
    }
    return 0;
}
