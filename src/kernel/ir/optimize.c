#include "kernel/ir/optimize.h"

#include <llvm-c/Support.h>
#include <llvm-c/Transforms/PassBuilder.h>

void optimize_configure(void)
{
    /* CUDA code counts on a compiler that inlines and unrolls until its small arrays are registers. */
    const char *arguments[] = {
        "warpcc-kernel",
        "-inline-threshold=5000",
        "-unroll-threshold=300",
        "-pragma-unroll-threshold=4096",
        "-dag-maps-huge-region=128",
        /* Up to this many blocks, CodeGenPrepare starts over after each change, which takes quadratic time. */
        "-cgpp-huge-func=500",
        /* Odd trips that came first would leave each lane at a place of its own for the rest of the loop. */
        "-unroll-runtime-epilog",
        /* A thread's own loops are mostly too short for several vectors a trip, which then serve only its sums. */
        "-small-loop-cost=0",
        /* For debug/coverage.c and debug/sanitizer.c. */
        "-gcov-atomic-counter",
        "-asan-stack=0",
        "-asan-globals=0",
        "-asan-with-comdat=0",
#if LLVM_VERSION_MAJOR < 20
        "-scalarize-load-store",
#endif
    };
    LLVMParseCommandLineOptions(COUNT_OF(arguments), arguments, NULL);
}

void optimize_module(const Compilation *c, LLVMModuleRef module, const char *passes)
{
    LLVMPassBuilderOptionsRef options = LLVMCreatePassBuilderOptions();
    shim_cannot_fail(LLVMRunPasses(module, passes, c->machine, options));
    LLVMDisposePassBuilderOptions(options);
}

void optimize_function(const Compilation *c, Value function, const char *passes)
{
    LLVMPassBuilderOptionsRef options = LLVMCreatePassBuilderOptions();
    shim_cannot_fail(shim_run_function_passes(function, passes, c->machine, options));
    LLVMDisposePassBuilderOptions(options);
}

void optimize_flow(const Compilation *c, Value function)
{
    Arena arena = {0};
    shim_remove_unreachable_blocks(function);
    optimize_function(c, function, "lower-switch");
    /* fix-irreducible corrupts phis when it redirects just one of a block's two edges into a cycle. */
    if (!flow_build(&arena, function))
        optimize_function(c, function, "break-crit-edges,fix-irreducible");
    optimize_function(c, function, "loop-simplify");
    arena_free(&arena);
}

const Flow *flow_of(const Compilation *c, Value function)
{
    bool is_unoptimised = has_attribute(function, "optnone");
    remove_attribute(function, "optnone");
    optimize_flow(c, function);
    if (is_unoptimised)
        add_attribute(function, "optnone");
    return flow_build(c->arena, function);
}
