/* optimize.h: running LLVM's passes, and the pass lists that more than one stage uses.
 *
 * Code that is still per-thread never meets LLVM's default pipelines. They thread jumps, copy loops and move
 * computations into branches, which loses the points where a warp reconverges and makes uniform values vary. */
#ifndef WARPCC_OPTIMIZE_H
#define WARPCC_OPTIMIZE_H

#include "kernel/compilation.h"
#include "kernel/ir/flow.h"

#include <llvm/Config/llvm-config.h>

/* Takes vectors apart, in loads and stores too. For the older form, optimize_configure sees to that. */
#if LLVM_VERSION_MAJOR >= 20
#define SCALARIZE_PASS "scalarizer<load-store>"
#else
#define SCALARIZE_PASS "scalarizer"
#endif
#define COMBINE_PASS "instcombine<no-verify-fixpoint>"
#define UNROLL_AS_ASKED_PASS "loop-unroll<no-partial;no-peeling;no-runtime;no-upperbound;full-unroll-max=1>"
#define CLEAN_PASSES "sroa,early-cse<memssa>,simplifycfg," COMBINE_PASS

/* Sets LLVM's process-wide thresholds. */
void optimize_configure(void);
void optimize_module(const Compilation *c, LLVMModuleRef module, const char *passes);
void optimize_function(const Compilation *c, Value function, const char *passes);
/* Gives a function the form that flow_build needs. */
void optimize_flow(const Compilation *c, Value function);
/* Does both, even to a function that -G leaves unoptimised. */
const Flow *flow_of(const Compilation *c, Value function);

#endif
