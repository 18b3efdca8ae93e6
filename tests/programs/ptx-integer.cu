// PTX's integer, bit, video and warp instructions.
// flags: -arch=sm_90
// vectorised: all
#include "ptx_table.cuh"

__device__ const unsigned short halves[] = {0, 1, 2, 15, 16, 0x7f, 0x80, 0xff, 0x100, 0x7fff, 0x8000, 0xffff};
__device__ const unsigned words[] = {0,        1,          2,          7,          16,         31,         32,
                                     33,       64,         255,        260,        0x8000,     0x10001,    0x7fffff,
                                     0x800000, 0x7f80ff01, 0x7fffffff, 0x80000000, 0x80000001, 0xfffffffe, 0xffffffff};
__device__ const Result longs[] = {0,          1,          2,          0x7fffffff, 0x80000000, 0xffffffff,
                                   1ULL << 32, ~0ULL >> 1, 1ULL << 63, ~1ULL,      ~0ULL};

__device__ Operands operands(unsigned n) { return {pick(halves, n), pick(words, n), pick(longs, n)}; }

#define ARITHMETIC(X)                                                                                                  \
    X("add.u16 h, i, j;")                                                                                              \
    X("add.s64 w, x, y;")                                                                                              \
    X("add.u16x2 r, a, b;")                                                                                            \
    X("sub.s32 r, a, -5;")                                                                                             \
    X("add.sat.s32 r, a, b;")                                                                                          \
    X("sub.sat.s32 r, a, b;")                                                                                          \
    X("add.cc.u32 r, a, b; addc.cc.u32 r, r, c; addc.u32 r, r, 0;")                                                    \
    X("sub.cc.u32 r, a, b; subc.cc.u32 r, r, c; subc.u32 r, r, 0;")                                                    \
    X("add.cc.u64 w, x, y; addc.u64 w, z, 0;")                                                                         \
    X("sub.cc.s64 w, x, y; subc.s64 w, 0, 0;")                                                                         \
    X("sub.cc.u32 r, a, b; addc.u32 r, 0, 0;")                                                                         \
    X("add.cc.u32 r, a, b; subc.u32 r, 0, 0;")                                                                         \
    X("mad.lo.cc.u32 r, a, b, c; madc.hi.cc.u32 r, a, b, r; addc.u32 r, r, 0;")                                        \
    X("mad.hi.cc.s64 w, x, y, z; madc.lo.u64 w, x, z, w;")                                                             \
    X("mul.lo.s16 h, i, j;")                                                                                           \
    X("mul.hi.s16 h, i, j;")                                                                                           \
    X("mul.hi.u32 r, a, b;")                                                                                           \
    X("mul.hi.s32 r, a, b;")                                                                                           \
    X("mul.hi.u64 w, x, y;")                                                                                           \
    X("mul.hi.s64 w, x, y;")                                                                                           \
    X("mul.wide.s16 r, i, j;")                                                                                         \
    X("mul.wide.u32 w, a, b;")                                                                                         \
    X("mad.wide.s32 w, a, b, z;")                                                                                      \
    X("mad.lo.u64 w, x, y, z;")                                                                                        \
    X("mad.hi.sat.s32 r, a, b, c;")                                                                                    \
    X("mul24.lo.s32 r, a, b;")                                                                                         \
    X("mul24.hi.s32 r, a, b;")                                                                                         \
    X("mul24.hi.u32 r, a, b;")                                                                                         \
    X("mad24.lo.u32 r, a, b, c;")                                                                                      \
    X("mad24.hi.sat.s32 r, a, b, c;")                                                                                  \
    X("sad.s32 r, a, b, c;")                                                                                           \
    X("sad.u64 w, x, y, z;")                                                                                           \
    X("div.s32 r, a, b;")                                                                                              \
    X("div.u32 r, a, b;")                                                                                              \
    X("rem.s32 r, a, b;")                                                                                              \
    X("rem.u32 r, a, b;")                                                                                              \
    X("abs.s32 r, a;")                                                                                                 \
    X("abs.s16 h, i;")                                                                                                 \
    X("neg.s64 w, x;")                                                                                                 \
    X("min.s16 h, i, j;")                                                                                              \
    X("max.u64 w, x, y;")                                                                                              \
    X("min.relu.s32 r, a, b;")                                                                                         \
    X("max.s16x2 r, a, b;")                                                                                            \
    X("min.s16x2.relu r, a, b;")                                                                                       \
    X("dp4a.u32.s32 r, a, b, c;")                                                                                      \
    X("dp4a.s32.s32 r, a, b, c;")                                                                                      \
    X("dp2a.lo.s32.u32 r, a, b, c;")                                                                                   \
    X("dp2a.hi.u32.s32 r, a, b, c;")                                                                                   \
    X("setp.lt.s16 q, i, j;")                                                                                          \
    X("setp.hs.u32 q, a, b;")                                                                                          \
    X("setp.gt.xor.u64 q, x, y, !p;")                                                                                  \
    X("setp.le.and.s32 p|q, a, b, p;")                                                                                 \
    X("set.ne.u32.b64 r, x, y;")                                                                                       \
    X("set.lt.or.f32.s32 f, a, b, p;")                                                                                 \
    X("selp.b64 w, x, y, p;")                                                                                          \
    X("slct.u32.s32 r, a, b, c;")                                                                                      \
    X("not.pred q, p;")                                                                                                \
    X("@!p mov.u32 r, (1 << 4) + 017 * 0b11 - WARP_SZ / 2U;")                                                          \
    X("cvt.s32.s8 r, a;")                                                                                              \
    X("cvt.u8.u32 r, a;")                                                                                              \
    X("cvt.s8.s32 r, a;")                                                                                              \
    X("cvt.s64.s16 w, i;")                                                                                             \
    X("cvt.u32.s16 r, i;")                                                                                             \
    X("cvt.sat.u8.s32 h, a;")                                                                                          \
    X("cvt.sat.s16.u32 h, a;")                                                                                         \
    X("cvt.sat.u32.s32 r, a;")                                                                                         \
    X("cvt.sat.s32.s64 r, x;")                                                                                         \
    X("cvt.sat.u64.s16 w, i;")                                                                                         \
    X("cvt.sat.s64.u64 w, x;")                                                                                         \
    X("cvt.pack.sat.s16.s32 r, a, b;")                                                                                 \
    X("cvt.pack.sat.u8.s32.b32 r, a, b, c;")                                                                           \
    X("cvt.pack.sat.s4.s32.b32 r, a, b, c;")                                                                           \
    X("mov.b64 w, {a, b};")                                                                                            \
    X("mov.b64 {_, r}, x;")                                                                                            \
    X("mov.b64 w, {i, j, k, i};")                                                                                      \
    X("mov.b32 {h, _}, a;")

#define FIELDS(X)                                                                                                      \
    X("and.b16 h, i, j;")                                                                                              \
    X("or.b64 w, x, y;")                                                                                               \
    X("xor.b32 r, a, 0xff00ff00;")                                                                                     \
    X("not.b32 r, a;")                                                                                                 \
    X("cnot.b64 w, x;")                                                                                                \
    X("lop3.or.b32 r|q, a, b, c, 0x80, p;")                                                                            \
    X("lop3.and.b32 _|q, a, b, c, 0x40, p;")                                                                           \
    X("lop3.b32 r, a, b, c, 0x96;")                                                                                    \
    X("lop3.b32 r, a, b, c, (0xf0 & ~0xcc) | 0xaa;")                                                                   \
    X("shl.b16 h, i, b;")                                                                                              \
    X("shl.b32 r, a, b;")                                                                                              \
    X("shl.b64 w, x, b;")                                                                                              \
    X("shr.s16 h, i, b;")                                                                                              \
    X("shr.u32 r, a, b;")                                                                                              \
    X("shr.s32 r, a, b;")                                                                                              \
    X("shr.s64 w, x, b;")                                                                                              \
    X("shf.l.wrap.b32 r, a, b, c;")                                                                                    \
    X("shf.r.wrap.b32 r, a, b, c;")                                                                                    \
    X("shf.l.clamp.b32 r, a, b, c;")                                                                                   \
    X("shf.r.clamp.b32 r, a, b, c;")                                                                                   \
    X("popc.b64 r, x;")                                                                                                \
    X("clz.b32 r, a;")                                                                                                 \
    X("clz.b64 r, x;")                                                                                                 \
    X("brev.b64 w, x;")                                                                                                \
    X("bfind.u32 r, a;")                                                                                               \
    X("bfind.s32 r, a;")                                                                                               \
    X("bfind.shiftamt.u32 r, a;")                                                                                      \
    X("bfind.shiftamt.s64 r, x;")                                                                                      \
    X("bfind.u64 r, x;")                                                                                               \
    X("bfe.u32 r, a, b, c;")                                                                                           \
    X("bfe.s32 r, a, b, c;")                                                                                           \
    X("and.b32 b, b, 255; and.b32 c, c, 255; bfe.u64 w, x, b, c;")                                                     \
    X("and.b32 b, b, 255; and.b32 c, c, 255; bfe.s64 w, x, b, c;")                                                     \
    X("not.b32 r, a; bfi.b32 r, a, r, b, c;")                                                                          \
    X("and.b32 b, b, 255; and.b32 c, c, 255; bfi.b64 w, x, y, b, c;")                                                  \
    X("bmsk.clamp.b32 r, b, c;")                                                                                       \
    X("bmsk.wrap.b32 r, b, c;")                                                                                        \
    X("szext.clamp.s32 r, a, b;")                                                                                      \
    X("szext.wrap.s32 r, a, b;")                                                                                       \
    X("szext.clamp.u32 r, a, b;")                                                                                      \
    X("and.b32 b, b, 31; fns.b32 r, a, b, 2;")                                                                         \
    X("prmt.b32 r, a, b, c;")                                                                                          \
    X("prmt.b32.f4e r, a, b, c;")                                                                                      \
    X("prmt.b32.b4e r, a, b, c;")                                                                                      \
    X("prmt.b32.rc8 r, a, b, c;")                                                                                      \
    X("prmt.b32.ecl r, a, b, c;")                                                                                      \
    X("prmt.b32.ecr r, a, b, c;")                                                                                      \
    X("prmt.b32.rc16 r, a, b, c;")

#define VIDEO(X)                                                                                                       \
    X("vadd.s32.u32.s32.sat r, a.b1, b.h1;")                                                                           \
    X("vadd.u32.u32.u32.add r, a, b, c;")                                                                              \
    X("vsub.s32.s32.s32.sat r, a, b;")                                                                                 \
    X("vabsdiff.u32.s32.s32.add r, a.b0, b.b3, c;")                                                                    \
    X("vmin.s32.s32.s32.max r, a, b, c;")                                                                              \
    X("vmax.u32.u32.u32.min r, a, b, c;")                                                                              \
    X("vadd.s32.s32.s32 r.b2, a.b0, b.b1, c;")                                                                         \
    X("vshl.u32.u32.u32.clamp r, a, b;")                                                                               \
    X("vshl.u32.u32.u32.wrap.add r, a.b1, b.b0, c;")                                                                   \
    X("vshr.s32.s32.u32.clamp r, a, b;")                                                                               \
    X("vshr.u32.u32.u32.clamp.add r, a, b, c;")                                                                        \
    X("vshl.u32.u32.u32.sat.wrap r, a, b;")                                                                            \
    X("vset.s32.u32.lt r, a, b;")                                                                                      \
    X("vset.u32.u32.ge.add r, a.h1, b.h0, c;")                                                                         \
    X("vmad.u32.u32.u32 r, a.h0, b.h1, c;")                                                                            \
    X("vmad.s32.s32.s32.sat r, a, b, c;")                                                                              \
    X("vmad.s32.s32.u32.shr7 r, -a.b1, b.h0, c;")                                                                      \
    X("vmad.u32.u32.u32.po.shr15 r, a.h0, b.h0, c;")                                                                   \
    X("vmad.s32.s32.s32 r, a.h0, b.h1, -c;")                                                                           \
    X("vadd2.s32.s32.s32.sat r, a, b, c;")                                                                             \
    X("vsub2.u32.u32.s32.sat r.h0, a.h21, b.h03, c;")                                                                  \
    X("vavrg2.s32.s32.s32 r, a, b, c;")                                                                                \
    X("vabsdiff2.u32.u32.u32.add r, a, b, c;")                                                                         \
    X("vset2.s32.s32.le r, a, b, c;")                                                                                  \
    X("vadd4.u32.u32.u32.sat r, a, b, c;")                                                                             \
    X("vabsdiff4.u32.u32.u32.add r, a, b, c;")                                                                         \
    X("vmin4.s32.s32.u32 r.b31, a.b7250, b.b1144, c;")                                                                 \
    X("vmax4.s32.s32.s32.add r.b210, a, b, c;")                                                                        \
    X("vset4.u32.u32.ne.add r, a, b, c;")

#define LANES(X)                                                                                                       \
    X("mov.u32 r, %%tid.x;")                                                                                           \
    X("mov.u32 r, %%nctaid.x;")                                                                                        \
    X("mov.u32 r, %%lanemask_ge;")                                                                                     \
    X("cvt.u64.u32 w, %%ctaid.x;")                                                                                     \
    X("mov.u32 r, %%cluster_nctarank;")                                                                                \
    X("activemask.b32 r;")                                                                                             \
    X("shfl.sync.up.b32 r|q, a, 3, 0, -1;")                                                                            \
    X("shfl.sync.up.b32 r|q, a, b, 0x1800, -1;")                                                                       \
    X("shfl.sync.down.b32 r|q, a, b, 0x101f, -1;")                                                                     \
    X("shfl.sync.down.b32 r|q, a, 2, 20, -1;")                                                                         \
    X("shfl.sync.bfly.b32 r|q, a, b, 0x181f, -1;")                                                                     \
    X("shfl.sync.idx.b32 r|q, a, b, 0x100b, -1;")                                                                      \
    X("vote.sync.all.pred q, p, -1;")                                                                                  \
    X("vote.sync.any.pred q, !p, -1;")                                                                                 \
    X("vote.sync.uni.pred q, p, -1;")                                                                                  \
    X("vote.ballot.sync.b32 r, p, 0xffffffff;")                                                                        \
    X("match.any.sync.b32 r, b, -1;")                                                                                  \
    X("match.all.sync.b64 r|q, y, -1;")                                                                                \
    X("redux.sync.add.s32 r, a, -1;")                                                                                  \
    X("redux.sync.min.u32 r, a, -1;")                                                                                  \
    X("redux.sync.max.s32 r, a, -1;")                                                                                  \
    X("redux.sync.xor.b32 r, a, -1;")                                                                                  \
    X("elect.sync r|q, -1;")                                                                                           \
    X("bar.red.popc.u32 r, 0, p;")                                                                                     \
    X("barrier.red.or.aligned.pred q, 1, !p;")                                                                         \
    X("movmatrix.sync.aligned.m8n8.trans.b16 r, a;")

TABLE_KERNEL(arithmetic, ARITHMETIC, operands)
TABLE_KERNEL(fields, FIELDS, operands)
TABLE_KERNEL(video, VIDEO, operands)
TABLE_KERNEL(lanes, LANES, operands)

int main()
{
    TABULATE(arithmetic, ARITHMETIC);
    TABULATE(fields, FIELDS);
    TABULATE(video, VIDEO);
    TABULATE(lanes, LANES);
}
