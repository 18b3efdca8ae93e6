#include "kernel/vector/interleaved.h"

#include "kernel/vector/window.h"

#include <assert.h>

/* The elements from one lane's address to the next's, if that is the same all along every part; else 0. */
static unsigned struct_length(Gang *gang, Value access)
{
    const Shape *shape = gang_shape(gang, address_of(access));
    int64_t size = (int64_t)ir_size_of(gang->ir, accessed_type(access));
    int64_t stride = gang->lanes > 1 ? shape_step(shape, 1) : 0;
    if (shape->classes_in_a_part != 1 || stride % size || stride < 2 * size || stride > MAX_GROUP_FIELDS * size)
        return 0;
    for (unsigned lane = 1; lane < gang->lanes; lane++)
        if (lane % gang->part_lanes && shape_step(shape, lane) - shape_step(shape, lane - 1) != stride)
            return 0;
    return (unsigned)(stride / size);
}

const Group *interleaved_begin(Gang *gang, Value access)
{
    unsigned length = struct_length(gang, access);
    if (!length)
        return NULL;
    Group group = group_find(gang, access, length);
    return group.count > 1 && struct_length(gang, group.lead) == length ? group_adopt(gang, &group) : NULL;
}

/* The stretch from the first lane's first field to the last lane's last. */
typedef struct {
    const Group *group;
    unsigned length, elements;
    Type element;
} Stretch;

static Value element_mask(Gang *gang, const Stretch *stretch, Value mask)
{
    Type type = gang_part_type(gang, gang->ir->i1);
    int64_t lanes[IR_MAX_VECTOR_LENGTH];
    for (unsigned i = 0; i < stretch->elements; i++)
        lanes[i] = stretch->group->fields[i % stretch->length] ? i / stretch->length : gang->part_lanes;
    return ir_shuffle(gang->ir, mask ? mask : ir_int(type, 1), ir_int(type, 0), lanes, stretch->elements);
}

static void load_part(Gang *gang, const Stretch *stretch, unsigned part, Value address, Value mask)
{
    Ir *ir = gang->ir;
    Type type = LLVMVectorType(stretch->element, stretch->elements);
    Value all = mask ? shim_build_masked_load(ir->builder, type, address, 1, element_mask(gang, stretch, mask))
                     : ir_load_aligned(ir, type, address, 1);
    for (unsigned field = 0; field < stretch->group->span; field++) {
        int64_t elements[MAX_PART_LANES];
        for (unsigned lane = 0; lane < gang->part_lanes; lane++)
            elements[lane] = lane * stretch->length + field;
        group_set_part(gang, stretch->group, field, part, ir_shuffle(ir, all, NULL, elements, gang->part_lanes));
    }
}

static void store_part(Gang *gang, const Stretch *stretch, unsigned part, Value address, Value mask)
{
    Ir *ir = gang->ir;
    const Group *group = stretch->group;
    Type type = gang_part_type(gang, stretch->element);
    Value columns[MAX_GROUP_FIELDS];
    for (unsigned field = 0; field < MAX_GROUP_FIELDS; field++)
        columns[field] = group->fields[field]
                             ? ir_cast(ir, LLVMBitCast, gang_part(gang, operand(group->fields[field], 0), part), type)
                             : LLVMGetPoison(type);
    int64_t sources[IR_MAX_VECTOR_LENGTH];
    for (unsigned i = 0; i < stretch->elements; i++)
        sources[i] = i % stretch->length < group->span
                         ? (int64_t)(i % stretch->length * gang->part_lanes) + i / stretch->length
                         : -1;
    Value all =
        ir_shuffle(ir, ir_concatenate(ir, columns, next_power_of_two(group->span)), NULL, sources, stretch->elements);
    shim_build_masked_store(ir->builder, all, address, 1, element_mask(gang, stretch, mask));
}

void interleaved_write(Gang *gang, const Group *group)
{
    Value lead = group->lead;
    bool is_load = opcode_of(lead) == LLVMLoad;
    unsigned length = struct_length(gang, lead);
    assert(length);
    Stretch stretch = {group, length, (gang->part_lanes - 1) * length + group->span, accessed_type(lead)};
    for (unsigned part = 0; part < gang->part_count; part++) {
        if (is_load && gang_shape(gang, lead)->twin[part] != part)
            continue;
        Value address =
            ir_offset(gang->ir, gang_lane(gang, address_of(lead), part * gang->part_lanes), group->lead_offset);
        (is_load ? load_part : store_part)(gang, &stretch, part, address, access_mask(gang, lead, part));
    }
}
