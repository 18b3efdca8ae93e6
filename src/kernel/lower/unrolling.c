#include "kernel/lower/unrolling.h"

#include "kernel/ir/optimize.h"
#include "kernel/lower/primitives.h"

/* The metadata of a branch that carries its loop's pragmas. */
#define WISHES "llvm.loop"

enum { TILE_SUMS = 12 };

/* What a loop and those inside it hold. */
typedef enum { HOLDS_WARP_OPERATION = 1, HOLDS_ATOMIC = 2 } Contents;

typedef struct {
    Value latch;
    unsigned contents;
} Loop;

typedef LIST(Loop) LoopList;

static unsigned contents_of(Value instruction)
{
    if (is_meeting(instruction))
        return HOLDS_WARP_OPERATION;
    return opcode_of(instruction) == LLVMAtomicRMW ? HOLDS_ATOMIC : 0;
}

static bool has_pragma(Ir *ir, Value instruction)
{
    Value node = LLVMGetMetadata(instruction, metadata_kind(ir->context, WISHES));
    for (unsigned i = 1; node && i < LLVMGetMDNodeNumOperands(node); i++) {
        Value wish = LLVMGetOperand(node, i);
        Value key = wish && LLVMIsAMDNode(wish) && LLVMGetMDNodeNumOperands(wish) ? LLVMGetOperand(wish, 0) : NULL;
        unsigned length;
        const char *text = key ? LLVMGetMDString(key, &length) : NULL;
        if (text && starts_with(text, "llvm.loop.unroll."))
            return true;
    }
    return false;
}

static unsigned find_costly_loops(Compilation *c, const Node *loop, LoopList *found)
{
    unsigned contents = 0;
    FOR_EACH (node, loop->body) {
        if (node->kind == NODE_LOOP)
            contents |= find_costly_loops(c, node, found);
        else if (node->kind == NODE_BLOCK)
            FOR_INSTRUCTIONS (instruction, node->block)
                contents |= contents_of(instruction);
    }
    Value latch = loop->loop ? LLVMGetBasicBlockTerminator(loop->repeat->dominator->block) : NULL;
    if (contents && latch && has_pragma(c->ir, latch))
        LIST_PUSH(c->arena, found, (Loop){latch, contents});
    return contents;
}

static bool is_added_to(Value phi)
{
    for (LLVMUseRef use = LLVMGetFirstUse(phi); use; use = LLVMGetNextUse(use)) {
        Value user = LLVMGetUser(use);
        if (opcode_of(user) == LLVMFAdd || opcode_of(user) == LLVMAdd || calls_intrinsic(user, "llvm.fma"))
            return true;
    }
    return false;
}

/* Whether, with every pragma obeyed, some loop would carry a tile of sums from trip to trip. A single
 * loop that stayed rolled would leave the tile in memory. */
static bool would_carry_a_tile(Compilation *c, Value function)
{
    Value trial = shim_clone_function(function);
    optimize_function(c, trial, "loop(loop-rotate,loop-unroll-full),sroa,adce");
    const Flow *flow = flow_of(c, trial);
    bool carries = false;
    FOR_EACH (node, flow->blocks) {
        unsigned sums = 0;
        if (node->loop->loop && node->loop->block == node->block)
            FOR_INSTRUCTIONS (instruction, node->block)
                sums += opcode_of(instruction) == LLVMPHI && is_added_to(instruction);
        carries |= sums >= TILE_SUMS;
    }
    LLVMDeleteFunction(trial);
    return carries;
}

void unrolling_overrule(Compilation *c, Value function)
{
    bool has_pragmas = false;
    unsigned contents = 0;
    FOR_ALL_INSTRUCTIONS (instruction, function) {
        has_pragmas |= opcode_of(instruction) == LLVMBr && has_pragma(c->ir, instruction);
        contents |= contents_of(instruction);
    }
    LoopList loops = {0};
    if (has_pragmas && contents)
        find_costly_loops(c, flow_of(c, function)->root, &loops);
    if (!loops.count || would_carry_a_tile(c, function))
        return;
    FOR_EACH (loop, loops) {
        if (loop.contents & HOLDS_ATOMIC)
            ir_ask_unrolling(c->ir, loop.latch, 1);
        else
            remove_mark(loop.latch, WISHES);
    }
}
