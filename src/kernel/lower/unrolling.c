#include "kernel/lower/unrolling.h"

#include "kernel/ir/optimize.h"
#include "kernel/lower/primitives.h"

#include <string.h>

static bool is_costly(Value instruction)
{
    Primitive primitive = primitive_of(instruction);
    return primitive == PRIMITIVE_BALLOT || primitive == PRIMITIVE_SHUFFLE || primitive == PRIMITIVE_SYNC_WARP ||
           opcode_of(instruction) == LLVMAtomicRMW;
}

/* Returns whether the loop holds anything costly. */
static bool overrule_in(const Node *loop, unsigned wishes)
{
    bool costs = false;
    FOR_EACH (node, loop->body) {
        if (node->kind == NODE_LOOP)
            costs |= overrule_in(node, wishes);
        else if (node->kind == NODE_BLOCK)
            FOR_INSTRUCTIONS (instruction, node->block)
                costs |= is_costly(instruction);
    }
    FOR_EACH (node, loop->body)
        if (costs && node->kind == NODE_BLOCK)
            LLVMSetMetadata(LLVMGetBasicBlockTerminator(node->block), wishes, NULL);
    return costs;
}

void unrolling_overrule(Compilation *c, Value function)
{
    const char name[] = "llvm.loop";
    unsigned wishes = LLVMGetMDKindIDInContext(c->ir->context, name, strlen(name));
    bool has_wishes = false, costs = false;
    FOR_ALL_INSTRUCTIONS (instruction, function) {
        has_wishes |= LLVMGetMetadata(instruction, wishes) != NULL;
        costs |= is_costly(instruction);
    }
    if (has_wishes && costs)
        overrule_in(flow_of(c, function)->root, wishes);
}
