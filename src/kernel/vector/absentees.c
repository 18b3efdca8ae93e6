#include "kernel/vector/absentees.h"

#include "kernel/diagnostic.h"
#include "kernel/lower/primitives.h"

static void forget(Gang *gang)
{
    ir_store(gang->ir, ir_i32(gang->ir, 0), gang->absent_lanes);
    ir_store(gang->ir, LLVMConstNull(gang->ir->pointer), gang->absent_from);
}

static bool may_meet_in_part(Gang *gang)
{
    FOR_EACH (node, gang->analysis->flow->blocks)
        FOR_INSTRUCTIONS (call, node->block)
            if (is_meeting(call) && LLVMIsAConstantInt(operand(call, 0)) && analysis_narrowing(gang->analysis, node))
                return gang->lanes == WARPCC_WARP_SIZE;
    return false;
}

void absentees_begin(Gang *gang)
{
    if (!gang->has_barriers || !may_meet_in_part(gang))
        return;
    gang->absent_lanes = ir_variable(gang->ir, gang->ir->i32);
    gang->absent_from = ir_variable(gang->ir, gang->ir->pointer);
    forget(gang);
}

static Value place_of(Gang *gang, Value call) { return ir_text(gang->ir, location_text(gang->arena, call)); }

static Value are_awaited(Gang *gang, Value lanes)
{
    Ir *ir = gang->ir;
    return ir_compare_int(ir, LLVMIntNE, ir_binary(ir, LLVMAnd, ir_get(ir, gang->absent_lanes), lanes), 0);
}

/* Lanes that come to any warp operation may be meeting those that await them, so all doubt is in their favour. */
static void note_meeting(Gang *gang, Value call)
{
    Ir *ir = gang->ir;
    if (gang->mask.is_full || !LLVMIsAConstantInt(operand(call, 0))) {
        forget(gang);
        return;
    }
    Value present = mask_bits(gang, &gang->mask);
    Value absent = ir_binary(ir, LLVMAnd, operand(call, 0), ir_not(ir, present));
    ir_store(ir, ir_select(ir, are_awaited(gang, present), ir_i32(ir, 0), absent), gang->absent_lanes);
    ir_store(ir, place_of(gang, call), gang->absent_from);
}

static void check_barrier(Gang *gang, Value barrier)
{
    Ir *ir = gang->ir;
    IrIf is_sound = ir_if_likely(ir, ir_not(ir, are_awaited(gang, mask_bits(gang, &gang->mask))));
    ir_else(ir, &is_sound);
    Value from = ir_get(ir, gang->absent_from);
    ir_call_named(ir, "__warpcc_lanes_never_meet", ir->none, VALUES(from, place_of(gang, barrier)));
    ir_end_if(ir, &is_sound);
    forget(gang);
}

void absentees_follow(Gang *gang, Value call)
{
    if (gang->absent_lanes && primitive_of(call) == PRIMITIVE_BARRIER)
        check_barrier(gang, call);
    else if (gang->absent_lanes && is_meeting(call))
        note_meeting(gang, call);
}
