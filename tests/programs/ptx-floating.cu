// PTX's floating-point instructions and conversions, in every format.
// flags: -arch=sm_90
// vectorised: all
#include "ptx_table.cuh"

__device__ const unsigned short halves[] = {0,      0x8000, 1,      0x83ff, 0x0400, 0x0080, 0x3800,
                                            0x3c00, 0xbc01, 0x3e00, 0x3f80, 0xc100, 0x5f00, 0x7bff,
                                            0x7c00, 0xfc00, 0x7e00, 0x7f7f, 0x7f80, 0xffff};
__device__ const unsigned words[] = {0,          0x80000000, 1,          0x807fffff, 0x00800000, 0x33000001,
                                     0x3f000000, 0x3f800000, 0xbf800001, 0x3f801000, 0x3f808000, 0x3fc00000,
                                     0xc0200000, 0x43e80000, 0x477ff000, 0x4f000000, 0xdf000000, 0x7f7fffff,
                                     0x7f800000, 0xff800000, 0x7fc00000};
__device__ const Result longs[] = {0,
                                   1ULL << 63,
                                   1,
                                   0x3690000000000001,
                                   0x3fe0000000000000,
                                   0x3ff0000000000000,
                                   0xbff0000000000001,
                                   0x3ff0020000000001,
                                   0xc004000000000000,
                                   0x41dfffffffe00000,
                                   0x43e0000000000000,
                                   0x7fefffffffffffff,
                                   0x7ff0000000000000,
                                   0xfff0000000000000,
                                   0x7ff8000000000000};

__device__ Operands operands(unsigned n) { return {pick(halves, n), pick(words, n), pick(longs, n)}; }

#define ARITHMETIC(X)                                                                                                  \
    X("add.f32 f, a, b;")                                                                                              \
    X("add.rz.f32 f, a, b;")                                                                                           \
    X("sub.rm.ftz.f32 f, a, b;")                                                                                       \
    X("mul.rp.f32 f, a, b;")                                                                                           \
    X("mul.sat.f32 f, a, b;")                                                                                          \
    X("add.rn.f32 f, a, 0f3F800000;")                                                                                  \
    X("mul.f32 f, a, -1.5e1;")                                                                                         \
    X("fma.rn.f32 f, a, b, c;")                                                                                        \
    X("mad.rn.ftz.sat.f32 f, a, b, c;")                                                                                \
    X("fma.rm.f32 f, a, b, c;")                                                                                        \
    X("div.rn.f32 f, a, b;")                                                                                           \
    X("rcp.rz.f32 f, a;")                                                                                              \
    X("sqrt.rn.ftz.f32 f, a;")                                                                                         \
    X("add.rp.f64 d, x, y;")                                                                                           \
    X("mul.f64 d, x, 0d4008000000000000;")                                                                             \
    X("fma.rn.f64 d, x, y, z;")                                                                                        \
    X("div.rn.f64 d, x, y;")                                                                                           \
    X("sqrt.rn.f64 d, x;")                                                                                             \
    X("abs.ftz.f32 f, a;")                                                                                             \
    X("neg.f64 d, x;")                                                                                                 \
    X("copysign.f32 f, a, b;")                                                                                         \
    X("min.f32 f, a, b;")                                                                                              \
    X("max.NaN.f32 f, a, b;")                                                                                          \
    X("max.f64 d, x, y;")                                                                                              \
    X("min.xorsign.abs.f32 f, a, b;")                                                                                  \
    X("testp.finite.f32 q, a;")                                                                                        \
    X("testp.normal.f32 q, a;")                                                                                        \
    X("testp.subnormal.f64 q, x;")                                                                                     \
    X("testp.notanumber.f64 q, x;")                                                                                    \
    X("testp.infinite.f32 q, a;")                                                                                      \
    X("setp.ne.f32 q, a, b;")                                                                                          \
    X("setp.neu.f32 q, a, b;")                                                                                         \
    X("setp.geu.f64 q, x, y;")                                                                                         \
    X("setp.eq.ftz.f32 q, a, b;")                                                                                      \
    X("setp.nan.or.f32 q, a, b, p;")                                                                                   \
    X("set.lt.f32.f64 f, x, y;")                                                                                       \
    X("set.gtu.s32.f32 r, a, b;")                                                                                      \
    X("slct.ftz.b32.f32 r, a, b, c;")

#define NARROW(X)                                                                                                      \
    X("add.f16 h, i, j;")                                                                                              \
    X("sub.ftz.f16 h, i, j;")                                                                                          \
    X("mul.sat.f16 h, i, j;")                                                                                          \
    X("add.f16x2 r, a, b;")                                                                                            \
    X("fma.rn.f16 h, i, j, k;")                                                                                        \
    X("fma.rn.relu.f16x2 r, a, b, c;")                                                                                 \
    X("add.bf16 h, i, j;")                                                                                             \
    X("mul.bf16x2 r, a, b;")                                                                                           \
    X("fma.rn.bf16 h, i, j, k;")                                                                                       \
    X("neg.f16x2 r, a;")                                                                                               \
    X("abs.bf16 h, i;")                                                                                                \
    X("min.f16 h, i, j;")                                                                                              \
    X("max.NaN.bf16x2 r, a, b;")                                                                                       \
    X("max.xorsign.abs.f16 h, i, j;")                                                                                  \
    X("setp.lt.f16 q, i, j;")                                                                                          \
    X("setp.ge.f16x2 p|q, a, b;")                                                                                      \
    X("set.ltu.f16x2.f16x2 r, a, b;")                                                                                  \
    X("set.gt.u32.bf16x2 r, a, b;")

#define CONVERSIONS(X)                                                                                                 \
    X("cvt.rni.s32.f32 r, a;")                                                                                         \
    X("cvt.rzi.u32.f32 r, a;")                                                                                         \
    X("cvt.rmi.ftz.s32.f32 r, a;")                                                                                     \
    X("cvt.rpi.s64.f32 w, a;")                                                                                         \
    X("cvt.rni.u64.f64 w, x;")                                                                                         \
    X("cvt.rzi.s32.f64 r, x;")                                                                                         \
    X("cvt.rni.sat.u8.f32 r, a;")                                                                                      \
    X("cvt.rni.sat.s8.f32 r, a;")                                                                                      \
    X("cvt.rzi.s16.f32 h, a;")                                                                                         \
    X("cvt.rzi.u16.f64 h, x;")                                                                                         \
    X("cvt.rzi.s8.f64 r, x;")                                                                                          \
    X("cvt.rni.s32.f16 r, i;")                                                                                         \
    X("cvt.rpi.u16.bf16 h, i;")                                                                                        \
    X("cvt.rn.f32.s32 f, a;")                                                                                          \
    X("cvt.rz.f32.u64 f, x;")                                                                                          \
    X("cvt.rp.f64.s64 d, x;")                                                                                          \
    X("cvt.rn.f32.s8 f, a;")                                                                                           \
    X("cvt.rm.f16.s16 h, i;")                                                                                          \
    X("cvt.rn.bf16.u64 h, x;")                                                                                         \
    X("cvt.f64.f32 d, a;")                                                                                             \
    X("cvt.ftz.f64.f32 d, a;")                                                                                         \
    X("cvt.rn.f32.f64 f, x;")                                                                                          \
    X("cvt.rm.ftz.f32.f64 f, x;")                                                                                      \
    X("cvt.sat.f32.f32 f, a;")                                                                                         \
    X("cvt.rni.f32.f32 f, a;")                                                                                         \
    X("cvt.rmi.f64.f64 d, x;")                                                                                         \
    X("cvt.rpi.f16.f16 h, i;")                                                                                         \
    X("cvt.f32.f16 f, i;")                                                                                             \
    X("cvt.f32.bf16 f, i;")                                                                                            \
    X("cvt.rn.f16.f32 h, a;")                                                                                          \
    X("cvt.rz.f16.f32 h, a;")                                                                                          \
    X("cvt.rp.bf16.f32 h, a;")                                                                                         \
    X("cvt.rn.relu.f16.f32 h, a;")                                                                                     \
    X("cvt.rn.satfinite.f16.f32 h, a;")                                                                                \
    X("cvt.rn.f16.f64 h, x; cvt.f32.f16 f, h; mov.b16 h, 0;")                                                          \
    X("cvt.rn.f16x2.f32 r, a, b;")                                                                                     \
    X("cvt.rz.relu.bf16x2.f32 r, a, b;")                                                                               \
    X("cvt.rna.tf32.f32 r, a;")                                                                                        \
    X("cvt.rna.satfinite.tf32.f32 f, a;")                                                                              \
    X("cvt.rn.tf32.f32 r, a;")                                                                                         \
    X("cvt.rz.relu.tf32.f32 f, a;")                                                                                    \
    X("cvt.rn.satfinite.e4m3x2.f32 h, a, b;")                                                                          \
    X("cvt.rn.satfinite.relu.e5m2x2.f32 h, a, b;")                                                                     \
    X("cvt.rn.satfinite.e4m3x2.f16x2 h, a;")                                                                           \
    X("cvt.rn.f16x2.e4m3x2 r, i;")                                                                                     \
    X("cvt.rn.relu.f16x2.e5m2x2 r, i;")

TABLE_KERNEL(arithmetic, ARITHMETIC, operands)
TABLE_KERNEL(narrow, NARROW, operands)
TABLE_KERNEL(conversions, CONVERSIONS, operands)

int main()
{
    TABULATE(arithmetic, ARITHMETIC);
    TABULATE(narrow, NARROW);
    TABULATE(conversions, CONVERSIONS);
}
