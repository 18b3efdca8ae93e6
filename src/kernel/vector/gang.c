#include "kernel/vector/gang.h"

#include <assert.h>

/* The time that LLVM takes to unroll loops grows with the square of their number. */
enum { LANE_LOOP_UNROLL = 8, MAX_UNROLLED_LOOPS = 64 };

bool gang_holds_scalars(Gang *gang, Value value)
{
    /* Addresses and their indices are worth several scalars a vector, as that is what spares them a gather. */
    const Shape *shape = gang_shape(gang, value);
    return shape->classes_in_a_part <= (shape->bits > 1 ? shapes_few_classes(gang->analysis->shapes) : 1);
}

Held *gang_define(Gang *gang, Value value)
{
    Held *held = ARENA_NEW(gang->arena, Held);
    if (gang_holds_scalars(gang, value))
        held->scalars = ARENA_ARRAY(gang->arena, Value, gang_shape(gang, value)->class_count == 1 ? 1 : gang->lanes);
    else
        held->parts = ARENA_ARRAY(gang->arena, Value, gang->part_count);
    map_put(&gang->held, value, held);
    return held;
}

void gang_define_uniform(Gang *gang, Value value, Value scalar) { gang_define(gang, value)->scalars[0] = scalar; }

/* Each lane's leader's scalar. */
static Value spread_classes(Gang *gang, const Shape *shape, const Value *scalars, unsigned part)
{
    const uint8_t *leader = shape->leader + (size_t)part * gang->part_lanes;
    bool seen[MAX_LANES] = {0};
    Value result = NULL;
    for (unsigned i = 0; i < gang->part_lanes; i++) {
        if (seen[leader[i]])
            continue;
        seen[leader[i]] = true;
        Value splat = ir_splat(gang->ir, scalars[leader[i]], gang->part_lanes);
        int64_t choice[MAX_LANES];
        for (unsigned j = 0; j < gang->part_lanes; j++)
            choice[j] = leader[j] == leader[i] ? gang->part_lanes + j : j;
        result = result ? ir_shuffle(gang->ir, result, splat, choice, gang->part_lanes) : splat;
    }
    return result;
}

void gang_define_by_class(Gang *gang, Value value, const Value *scalars)
{
    const Shape *shape = gang_shape(gang, value);
    Held *held = gang_define(gang, value);
    for (unsigned lane = 0; held->scalars && lane < gang->lanes; lane++)
        if (shape->leader[lane] == lane)
            held->scalars[lane] = scalars[lane];
    for (unsigned part = 0; held->parts && part < gang->part_count; part++)
        if (shape->twin[part] == part)
            held->parts[part] = spread_classes(gang, shape, scalars, part);
}

void gang_limit_allocations(Gang *gang, uint64_t gib)
{
    enum { BEYOND_ANY_MACHINE = 1 << 16 };
    if (gib < BEYOND_ANY_MACHINE && (!gang->allocation_limit_gib || gib < gang->allocation_limit_gib))
        gang->allocation_limit_gib = (uint32_t)gib;
}

Value gang_remember(Gang *gang, Type type)
{
    Value function = LLVMGetBasicBlockParent(LLVMGetInsertBlock(gang->ir->builder));
    uint64_t offset = gang->frame_bytes;
    gang->frame_bytes += ir_size_of(gang->ir, type);
    return ir_offset(gang->ir, LLVMGetParam(function, PREPARED_LOCALS), (int64_t)offset);
}

static Value advance(Gang *gang, Value base, int64_t step)
{
    bool is_pointer = is_kind(LLVMTypeOf(base), LLVMPointerTypeKind);
    return !step ? base : is_pointer ? ir_offset(gang->ir, base, step) : ir_binary_int(gang->ir, LLVMAdd, base, step);
}

Value gang_lane(Gang *gang, Value value, unsigned lane)
{
    if (LLVMIsConstant(value))
        return value;
    const Shape *shape = gang_shape(gang, value);
    if (shape->is_constant)
        return ir_int_like(value, shape->offset[lane]);
    const Held *held = map_get(&gang->held, value);
    assert(held);
    if (held->parts)
        return ir_extract(gang->ir, gang_part(gang, value, lane / gang->part_lanes), lane % gang->part_lanes);
    return advance(gang, held->scalars[shape->leader[lane]], shape_step(shape, lane));
}

Value gang_wide_lane(Gang *gang, Value value, unsigned lane)
{
    const Shape *shape = gang_shape(gang, value);
    const Held *held = shape->is_constant ? NULL : map_get(&gang->held, value);
    if (!held || !held->wide)
        return ir_cast(gang->ir, LLVMSExt, gang_lane(gang, value, lane), gang->ir->i64);
    return advance(gang, held->wide[shape->leader[lane]], shape_step(shape, lane));
}

Value gang_part(Gang *gang, Value value, unsigned part)
{
    Ir *ir = gang->ir;
    if (LLVMIsConstant(value))
        return ir_splat(ir, value, gang->part_lanes);
    const Shape *shape = gang_shape(gang, value);
    unsigned first = part * gang->part_lanes;
    if (shape->is_constant)
        return ir_int_vector(LLVMTypeOf(value), shape->offset + first, gang->part_lanes);
    const Held *held = map_get(&gang->held, value);
    assert(held);
    if (held->parts)
        return held->parts[shape->twin[part]];
    if (!shape->has_offsets)
        return spread_classes(gang, shape, held->scalars, part);

    int64_t steps[MAX_LANES];
    for (unsigned i = 0; i < gang->part_lanes; i++)
        steps[i] = shape_step(shape, first + i);
    if (!is_kind(LLVMTypeOf(value), LLVMPointerTypeKind))
        return ir_binary(ir, LLVMAdd, spread_classes(gang, shape, held->scalars, part),
                         ir_int_vector(LLVMTypeOf(value), steps, gang->part_lanes));
    Value base = shape->classes_in_a_part == 1 ? held->scalars[shape->leader[first]]
                                               : spread_classes(gang, shape, held->scalars, part);
    return ir_element(ir, ir->i8, base, ir_int_vector(ir->size, steps, gang->part_lanes));
}

Value gang_part_or_scalar(Gang *gang, Value value, unsigned part)
{
    const Shape *shape = gang_shape(gang, value);
    unsigned first = part * gang->part_lanes;
    for (unsigned lane = first; lane < first + gang->part_lanes; lane++)
        if (shape->leader[lane] != shape->leader[first] || shape->offset[lane] != shape->offset[first])
            return gang_part(gang, value, part);
    return gang_lane(gang, value, first);
}

/* A vector of i1 or i24 is packed in memory, so its integers are stored as wide as an array would have them. */
static Type stored_type(Gang *gang, Type element)
{
    return integer_bits(element) ? ir_integer_type(gang->ir, 8 * (unsigned)ir_size_of(gang->ir, element)) : element;
}

Value gang_lane_array(Gang *gang, Type element)
{
    Value array = ir_variable(gang->ir, LLVMArrayType2(stored_type(gang, element), gang->lanes));
    LLVMSetAlignment(array, 4 * gang->part_lanes);
    return array;
}

Value gang_lane_array_at(Gang *gang, Value array, Value lane)
{
    return ir_element(gang->ir, LLVMGetElementType(LLVMGetAllocatedType(array)), array, lane);
}

static Value array_part(Gang *gang, Value array, unsigned part)
{
    return gang_lane_array_at(gang, array, ir_i32(gang->ir, (int64_t)part * gang->part_lanes));
}

void gang_set_in_array(Gang *gang, Value array, Value lane, Value value)
{
    Value stored = ir_cast(gang->ir, LLVMZExt, value, stored_type(gang, LLVMTypeOf(value)));
    ir_store(gang->ir, stored, gang_lane_array_at(gang, array, lane));
}

Value gang_part_of_array(Gang *gang, Value array, Type element, unsigned part)
{
    Type stored = gang_part_type(gang, stored_type(gang, element));
    Value loaded = ir_load_aligned(gang->ir, stored, array_part(gang, array, part), 1);
    return ir_cast(gang->ir, LLVMTrunc, loaded, gang_part_type(gang, element));
}

void gang_define_from_array(Gang *gang, Value value, Value array)
{
    Type type = LLVMTypeOf(value);
    Held *held = gang_define(gang, value);
    if (held->scalars)
        held->scalars[0] = gang_read_spilled(gang, &(Spilled){type, .array = array}, ir_i32(gang->ir, 0));
    for (unsigned part = 0; held->parts && part < gang->part_count; part++)
        held->parts[part] = gang_part_of_array(gang, array, type, part);
}

Value gang_varying_step(Gang *gang, Value address, bool (*is_fixed)(Gang *gang, Value value))
{
    while (opcode_of(address) == LLVMGetElementPtr && is_fixed(gang, operand(address, 1)))
        address = operand(address, 0);
    return opcode_of(address) == LLVMGetElementPtr && is_fixed(gang, operand(address, 0)) ? address : NULL;
}

static bool is_uniform(Gang *gang, Value value) { return shape_is_uniform(gang_shape(gang, value)); }

static Value base_without(Gang *gang, Value address, Value step)
{
    if (address == step)
        return gang_lane(gang, operand(step, 0), 0);
    Value base = base_without(gang, operand(address, 0), step);
    return ir_element(gang->ir, LLVMGetGEPSourceElementType(address), base, gang_lane(gang, operand(address, 1), 0));
}

Spilled gang_spill(Gang *gang, Value value)
{
    Type type = LLVMTypeOf(value);
    if (is_uniform(gang, value))
        return (Spilled){type, .uniform = gang_lane(gang, value, 0)};
    /* Narrow indices take half the stores that addresses would, or less. */
    Value step = gang_varying_step(gang, value, is_uniform);
    if (step && is_extension(operand(step, 1))) {
        Spilled indices = gang_spill(gang, operand(operand(step, 1), 0));
        indices.base = base_without(gang, value, step);
        indices.step = step;
        return indices;
    }
    Value array = gang_lane_array(gang, type);
    for (unsigned part = 0; part < gang->part_count; part++) {
        Type stored = gang_part_type(gang, stored_type(gang, type));
        Value vector = ir_cast(gang->ir, LLVMZExt, gang_part(gang, value, part), stored);
        ir_store_aligned(gang->ir, vector, array_part(gang, array, part), 1);
    }
    return (Spilled){type, .array = array};
}

Value gang_read_spilled(Gang *gang, const Spilled *spilled, Value lane)
{
    Value step = spilled->step;
    if (step) {
        Value index = gang_read_spilled(gang, &(Spilled){spilled->type, spilled->uniform, spilled->array}, lane);
        index = ir_cast(gang->ir, opcode_of(operand(step, 1)), index, gang->ir->size);
        return ir_element(gang->ir, LLVMGetGEPSourceElementType(step), spilled->base, index);
    }
    if (spilled->uniform)
        return spilled->uniform;
    Value loaded = ir_load(gang->ir, stored_type(gang, spilled->type), gang_lane_array_at(gang, spilled->array, lane));
    return ir_cast(gang->ir, LLVMTrunc, loaded, spilled->type);
}

Mask mask_constant(Gang *gang, bool on)
{
    Mask mask = {.is_full = on};
    for (unsigned part = 0; part < gang->part_count; part++)
        mask.parts[part] = ir_int(gang_part_type(gang, gang->ir->i1), on);
    return mask;
}

/* LLVM would compare under the mask, so that each trip of a loop waited for the last one's comparison. A separate `and`
 * is quicker, unless there are enough parts to fill that time. */
static bool would_wait_for_masks(Gang *gang, const Mask *mask, Value condition)
{
    return !mask->is_full && gang->cpu->has_masks && gang->lanes > 1 && gang->part_count <= 4 && opcode_of(condition) &&
           analysis_node(gang->analysis, flow_node_of(gang->analysis->flow, condition)->loop)->sheds_lanes;
}

Mask mask_where(Gang *gang, const Mask *mask, Value condition)
{
    Ir *ir = gang->ir;
    bool is_recurrence = would_wait_for_masks(gang, mask, condition);
    Mask result = {0};
    for (unsigned part = 0; part < gang->part_count; part++) {
        Value holds = gang_part(gang, condition, part);
        if (is_recurrence && opcode_of(holds))
            holds = ir_opaque(ir, holds);
        /* A select, unlike an `and`, stops the poison that a lane which is off may hold. */
        result.parts[part] = mask->is_full ? holds : ir_select(ir, mask->parts[part], holds, ir_int_like(holds, 0));
    }
    return result;
}

static Value as_integer(Ir *ir, Value booleans)
{
    return ir_cast(ir, LLVMBitCast, booleans, ir_integer_type(ir, LLVMGetVectorSize(LLVMTypeOf(booleans))));
}

Value vector_any(Ir *ir, Value booleans) { return ir_compare_int(ir, LLVMIntNE, as_integer(ir, booleans), 0); }

static Value fold_parts(Gang *gang, const Mask *mask, LLVMOpcode opcode)
{
    Value folded = mask->parts[0];
    for (unsigned part = 1; part < gang->part_count; part++)
        folded = ir_binary(gang->ir, opcode, folded, mask->parts[part]);
    return folded;
}

Value mask_any(Gang *gang, const Mask *mask) { return vector_any(gang->ir, fold_parts(gang, mask, LLVMOr)); }

Value mask_all(Gang *gang, const Mask *mask)
{
    return ir_compare_int(gang->ir, LLVMIntEQ, as_integer(gang->ir, fold_parts(gang, mask, LLVMAnd)), -1);
}

Value mask_bits(Gang *gang, const Mask *mask)
{
    return as_integer(gang->ir, ir_concatenate(gang->ir, mask->parts, gang->part_count));
}

LaneLoop gang_for_lanes(Gang *gang)
{
    Ir *ir = gang->ir;
    LaneLoop loop = {0};
    if (gang->mask.is_full) {
        loop.counted = ir_for(ir, ir_int(ir->size, gang->lanes));
        loop.lane = loop.counted.index;
        return loop;
    }
    Value bits = mask_bits(gang, &gang->mask);
    loop.remaining = ir_variable(ir, LLVMTypeOf(bits));
    ir_store(ir, bits, loop.remaining);
    loop.counted.loop = ir_loop(ir);
    Value lowest =
        ir_intrinsic(ir, "llvm.cttz", LLVMTypeOf(bits), VALUES(ir_get(ir, loop.remaining), ir_int(ir->i1, 1)));
    loop.lane = ir_resize(ir, lowest, ir->size, false);
    return loop;
}

void gang_end_for_lanes(Gang *gang, const LaneLoop *loop)
{
    Ir *ir = gang->ir;
    if (!loop->remaining) {
        Block latch = LLVMGetInsertBlock(ir->builder);
        ir_end_for(ir, &loop->counted);
        if (latch == loop->counted.loop && gang->unrolled_loops < MAX_UNROLLED_LOOPS) {
            ir_ask_unrolling(ir, LLVMGetBasicBlockTerminator(latch), LANE_LOOP_UNROLL);
            gang->unrolled_loops++;
        }
        return;
    }
    Value bits = ir_get(ir, loop->remaining);
    Value rest = ir_binary(ir, LLVMAnd, bits, ir_binary_int(ir, LLVMAdd, bits, -1));
    ir_store(ir, rest, loop->remaining);
    ir_repeat_while(ir, loop->counted.loop, ir_compare_int(ir, LLVMIntNE, rest, 0));
}
