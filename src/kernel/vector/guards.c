#include "kernel/vector/guards.h"

enum { MAX_STEP = 1 << 20, MAX_DEPTH = 4 };

static bool is_near_together(const Gang *gang, const Shape *shape)
{
    bool is_near = shape->class_count == 1 && shape->bits >= 32;
    for (unsigned lane = 0; lane < gang->lanes; lane++)
        is_near &= shape_step(shape, lane) > -MAX_STEP && shape_step(shape, lane) < MAX_STEP;
    return is_near;
}

static Value both(Ir *ir, Value a, Value b) { return a && b ? ir_select(ir, a, b, ir_int(ir->i1, 0)) : NULL; }

static Value is_as_wanted(Ir *ir, Value condition, bool wanted) { return wanted ? condition : ir_not(ir, condition); }

static Value comparison_holds(Gang *gang, Value comparison, bool wanted)
{
    Ir *ir = gang->ir;
    LLVMIntPredicate predicate = LLVMGetICmpPredicate(comparison);
    unsigned side = shape_is_uniform(gang_shape(gang, operand(comparison, 0)));
    Value varying = operand(comparison, side);
    const Shape *shape = gang_shape(gang, varying);
    if (predicate == LLVMIntEQ || predicate == LLVMIntNE || !is_near_together(gang, shape) ||
        !shape_is_uniform(gang_shape(gang, operand(comparison, !side))))
        return NULL;

    unsigned ends[2] = {0};
    for (unsigned lane = 0; lane < gang->lanes; lane++) {
        ends[0] = shape_step(shape, lane) < shape_step(shape, ends[0]) ? lane : ends[0];
        ends[1] = shape_step(shape, lane) > shape_step(shape, ends[1]) ? lane : ends[1];
    }
    Value holds = ir_compare(ir, predicate >= LLVMIntSGT ? LLVMIntSLE : LLVMIntULE, gang_lane(gang, varying, ends[0]),
                             gang_lane(gang, varying, ends[1]));
    for (unsigned i = 0; i < COUNT_OF(ends); i++) {
        Value at_end = ir_compare(ir, predicate, gang_lane(gang, operand(comparison, 0), ends[i]),
                                  gang_lane(gang, operand(comparison, 1), ends[i]));
        holds = both(ir, holds, is_as_wanted(ir, at_end, wanted));
    }
    return holds;
}

/* For `a && b` where true is wanted, and `a || b` where false is, in either of LLVM's spellings: b. Otherwise NULL. */
static Value second_of_two(Ir *ir, Value condition, bool wanted)
{
    if (opcode_of(condition) == (wanted ? LLVMAnd : LLVMOr))
        return operand(condition, 1);
    bool is_joined = opcode_of(condition) == LLVMSelect && operand(condition, 1 + wanted) == ir_int(ir->i1, !wanted);
    return is_joined ? operand(condition, 2 - wanted) : NULL;
}

static Value holds_within(Gang *gang, Value condition, bool wanted, unsigned depth)
{
    if (shape_is_uniform(gang_shape(gang, condition)))
        return is_as_wanted(gang->ir, gang_lane(gang, condition, 0), wanted);
    if (opcode_of(condition) == LLVMICmp)
        return comparison_holds(gang, condition, wanted);
    Value second = second_of_two(gang->ir, condition, wanted);
    if (!second || !depth)
        return NULL;
    Value first = holds_within(gang, operand(condition, 0), wanted, depth - 1);
    return both(gang->ir, first, holds_within(gang, second, wanted, depth - 1));
}

Value guards_hold(Gang *gang, Value condition, bool wanted) { return holds_within(gang, condition, wanted, MAX_DEPTH); }
