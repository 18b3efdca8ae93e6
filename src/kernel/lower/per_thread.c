#include "kernel/lower/per_thread.h"

#include "kernel/ir/optimize.h"
#include "kernel/lower/primitives.h"

/* On a write that is volatile only for the moment. Copies of the write inherit it. */
#define PINNED_MARK "warpcc.pinned"

enum { MEMORY_INTRINSIC_IS_VOLATILE = 3, EXCHANGE_INSTRUCTIONS = 64 };

typedef bool WriteTest(Ir *ir, Value write, Value destination);

/* Where a store or a memory intrinsic writes, unless it is volatile; else NULL. */
static Value plain_destination(Value instruction)
{
    if (opcode_of(instruction) == LLVMStore)
        return LLVMGetVolatile(instruction) ? NULL : address_of(instruction);
    if (LLVMIsAMemIntrinsic(instruction) && LLVMIsNull(operand(instruction, MEMORY_INTRINSIC_IS_VOLATILE)))
        return operand(instruction, 0);
    return NULL;
}

static void pin(Ir *ir, Value write, bool is_pinned)
{
    (is_pinned ? add_mark : remove_mark)(write, PINNED_MARK);
    if (opcode_of(write) == LLVMStore)
        LLVMSetVolatile(write, is_pinned);
    else
        LLVMSetOperand(write, MEMORY_INTRINSIC_IS_VOLATILE, ir_int(ir->i1, is_pinned));
}

/* Runs passes that may neither move nor remove the writes that pass the test. */
static void optimize_around(Compilation *c, Value function, WriteTest *must_stay, const char *passes)
{
    FOR_ALL_INSTRUCTIONS (instruction, function) {
        Value destination = plain_destination(instruction);
        if (destination && must_stay(c->ir, instruction, destination))
            pin(c->ir, instruction, true);
    }
    optimize_function(c, function, passes);
    FOR_ALL_INSTRUCTIONS (instruction, function)
        if (shim_may_write(instruction) && has_mark(instruction, PINNED_MARK))
            pin(c->ir, instruction, false);
}

static bool may_be_shared(Ir *ir, Value write, Value destination)
{
    (void)write;
    Space space = space_of(ir, destination);
    return space == SPACE_SHARED || space == SPACE_UNKNOWN;
}

/* Whether a write follows a read of another part of the same shared array. A sum of anything else may live in a
 * register while its loop runs. */
static bool is_exchange(Ir *ir, Value write, Value destination)
{
    if (!may_be_shared(ir, write, destination))
        return false;
    Value array = only_object_of(destination);
    Value earlier = write;
    for (unsigned i = 0; i < EXCHANGE_INSTRUCTIONS && (earlier = LLVMGetPreviousInstruction(earlier)); i++)
        if (opcode_of(earlier) == LLVMLoad && address_of(earlier) != destination &&
            only_object_of(address_of(earlier)) == array)
            return true;
    return false;
}

static bool is_any(Ir *ir, Value write, Value destination)
{
    (void)ir, (void)write, (void)destination;
    return true;
}

void per_thread_keep_writes(Compilation *c, Value function, const char *passes)
{
    optimize_around(c, function, is_any, passes);
}

void per_thread_optimize(Compilation *c, Value function)
{
    optimize_around(c, function, is_exchange, "loop-mssa(licm<no-allowspeculation>,loop-rotate,licm)");
    optimize_function(c, function,
                      "simplifycfg,loop(loop-deletion,loop-unroll-full),sroa,"
                      "gvn<no-pre;no-load-pre>,sccp," COMBINE_PASS);
    optimize_around(c, function, may_be_shared, "dse");
    optimize_function(c, function, "adce,simplifycfg");
}
