/* The thread engine: scalar code for one CUDA thread, which stops in the runtime's scheduler wherever threads meet.
 * It runs any kernel, on any CPU of the target's architecture. */
#include "kernel/host/machine.h"
#include "kernel/ir/optimize.h"
#include "kernel/lower/atomics.h"
#include "kernel/lower/context.h"
#include "kernel/passes.h"
#include "kernel/thread/exchanges.h"
#include "kernel/thread/fma.h"
#include "kernel/thread/stops.h"

static void lower_atomics(Compilation *c, Value function)
{
    Ir *ir = c->ir;
    ValueList atomics = {0};
    atomic_simplify_swaps(ir, c->arena, function);
    FOR_ALL_INSTRUCTIONS (instruction, function)
        if (opcode_of(instruction) == LLVMAtomicRMW || opcode_of(instruction) == LLVMAtomicCmpXchg)
            LIST_PUSH(c->arena, &atomics, instruction);
    FOR_EACH (atomic, atomics) {
        Value operands[] = {operand(atomic, 0), operand(atomic, 1), operand(atomic, operand_count(atomic) - 1)};
        Block rest = ir_open(ir, atomic);
        Value old = atomic_emit(ir, atomic, space_of(ir, address_of(atomic)), operands);
        ir_close(ir, rest);
        bool is_swap = opcode_of(atomic) == LLVMAtomicCmpXchg;
        if (is_swap)
            replace_instruction(LLVMGetNextInstruction(atomic), old);
        replace_instruction(atomic, is_swap ? NULL : old);
    }
}

static uint64_t frame_bytes(Ir *ir, Value function)
{
    uint64_t bytes = 0;
    FOR_ALL_INSTRUCTIONS (instruction, function) {
        int64_t count;
        if (opcode_of(instruction) == LLVMAlloca && constant_of(operand(instruction, 0), &count))
            bytes += align_up((uint64_t)count * ir_size_of(ir, LLVMGetAllocatedType(instruction)),
                              LLVMGetAlignment(instruction));
    }
    return bytes;
}

static void describe_kernel(Compilation *c, const Effects *effects, const Map *waiting, Kernel *kernel)
{
    uint64_t local_bytes = 0;
    ValueList functions = effects_reach(effects, kernel->function);
    FOR_EACH (function, functions) {
        local_bytes += frame_bytes(c->ir, function);
        if (map_get(waiting, function))
            kernel->facts.flags |= WARPCC_KERNEL_WAITS;
        FOR_ALL_INSTRUCTIONS (instruction, function)
            kernel->facts.flags |= calls(instruction, "__warpcc_malloc") ? WARPCC_KERNEL_ALLOCATES : 0;
    }
    kernel->facts.local_bytes = local_bytes < UINT32_MAX ? (uint32_t)local_bytes : UINT32_MAX;
    if (effects_of(effects, kernel->function) & EFFECT_SYNC)
        kernel->facts.flags |= WARPCC_KERNEL_SYNCS;
}

/* Its name must not demangle to the kernel's, or it would catch a debugger's breakpoints. */
static Value make_entry(Compilation *c, const Kernel *kernel)
{
    Ir *ir = c->ir;
    Value entry =
        ir_function(ir, arena_format(c->arena, "thread.%s", kernel->facts.name), ir->none, TYPES(ir->pointer));
    Value block = context_block_of_thread(ir, LLVMGetParam(entry, 0));
    Value params = context_load(ir, ir->pointer, block, offsetof(WarpccBlock, params));
    LLVMSetTailCall(ir_call(ir, kernel->function, VALUES(params)), true);
    ir_return(ir);
    return entry;
}

void pass_thread_engine(Compilation *c)
{
    ValueList functions = {0};
    FOR_FUNCTIONS (function, c->device)
        if (!LLVMIsDeclaration(function) && !text_attribute(function, ATTRIBUTE_VECTOR))
            LIST_PUSH(c->arena, &functions, function);

    Effects *effects = effects_analyze(c);
    Map waiting = {.arena = c->arena};
    if (!c->checking) /* which reports such exchanges, and lets nothing come between a check and its access */
        exchanges_keep_in_step(c, effects, &functions);
    stops_insert(c, effects, &functions, &waiting);
    FOR_EACH (kernel, c->kernels)
        describe_kernel(c, effects, &waiting, kernel);

    FOR_EACH (function, functions) {
        lower_atomics(c, function);
        context_lower_spaces(c->ir, function);
        context_lower(c->ir, function);
        /* Frames can be as large as a fiber's whole stack, and must not jump its guard page. Windows always probes. */
        if (!machine_is_windows(LLVMGetTarget(c->device)))
            set_text_attribute(function, "probe-stack", "inline-asm");
        optimize_function(c, function, "sroa,early-cse,simplifycfg");
    }

    Map done = {.arena = c->arena};
    bool is_library_wrong = machine_is_windows(LLVMGetTarget(c->device)); /* MinGW's fma rounds more than once. */
    FOR_EACH (kernel, c->kernels) {
        kernel->thread_entry = make_entry(c, kernel);
        /* Only old CPUs run the scalar body of a kernel that was vectorised, but its lanes may call the rest. */
        ValueList reached = effects_reach(effects, kernel->function);
        FOR_EACH (function, reached)
            if ((is_library_wrong ||
                 (!c->options.debug && (function != kernel->function || !kernel->variants.count))) &&
                map_add(&done, function))
                fma_use_hardware(c, function);
    }
    FOR_FUNCTIONS (function, c->device)
        fma_keep_zero_signs(c, function);
}
