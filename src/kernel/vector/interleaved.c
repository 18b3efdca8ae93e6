#include "kernel/vector/interleaved.h"

#include "kernel/vector/weave.h"
#include "kernel/vector/window.h"

#include <assert.h>

enum {
    SHORT_STRUCT = 4,  /* LLVM has sequences of its own for these, and on Arm single instructions */
    MEDIUM_STRUCT = 8, /* longer ones pay only if most fields are wanted */
};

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
    bool pays = length <= MEDIUM_STRUCT ? group.count > 1 : 2 * group.count > length;
    return pays && struct_length(gang, group.lead) == length ? group_adopt(gang, &group) : NULL;
}

/* A part's structs, from the first lane's first field to the last lane's last. */
typedef struct {
    const Group *group;
    unsigned length, elements;
    Type element;
    Value address, mask;
} Stretch;

/* Which of `count` elements, from `first` on, a lane that is on names. */
static Value element_mask(Gang *gang, const Stretch *stretch, unsigned first, unsigned count)
{
    Type type = gang_part_type(gang, gang->ir->i1);
    int64_t lanes[IR_MAX_VECTOR_LENGTH];
    for (unsigned i = first; i < first + count; i++)
        lanes[i - first] = stretch->group->fields[i % stretch->length] ? i / stretch->length : gang->part_lanes;
    return ir_shuffle(gang->ir, stretch->mask ? stretch->mask : ir_int(type, 1), ir_int(type, 0), lanes, count);
}

static Value load_piece(Gang *gang, const Stretch *stretch, unsigned first, unsigned count)
{
    Ir *ir = gang->ir;
    Type type = LLVMVectorType(stretch->element, count);
    Value address = ir_element(ir, stretch->element, stretch->address, ir_int(ir->size, first));
    return stretch->mask || first + count > stretch->elements
               ? shim_build_masked_load(ir->builder, type, address, 1, element_mask(gang, stretch, first, count))
               : ir_load_aligned(ir, type, address, 1);
}

static void store_piece(Gang *gang, const Stretch *stretch, unsigned first, Value piece)
{
    Ir *ir = gang->ir;
    Value address = ir_element(ir, stretch->element, stretch->address, ir_int(ir->size, first));
    access_store_masked(gang, stretch->group->lead, piece, address, 1,
                        element_mask(gang, stretch, first, LLVMGetVectorSize(LLVMTypeOf(piece))));
}

static void load_columns(Gang *gang, const Stretch *stretch, Value *columns)
{
    if (stretch->length > SHORT_STRUCT) {
        for (unsigned i = 0; i < stretch->length; i++)
            columns[i] = load_piece(gang, stretch, i * gang->part_lanes, gang->part_lanes);
        weave_apart(gang->ir, columns, stretch->length);
        return;
    }
    Value all = load_piece(gang, stretch, 0, stretch->elements);
    for (unsigned field = 0; field < stretch->group->span; field++) {
        int64_t elements[MAX_PART_LANES];
        for (unsigned lane = 0; lane < gang->part_lanes; lane++)
            elements[lane] = lane * stretch->length + field;
        columns[field] = ir_shuffle(gang->ir, all, NULL, elements, gang->part_lanes);
    }
}

static void store_columns(Gang *gang, const Stretch *stretch, Value *columns)
{
    Ir *ir = gang->ir;
    if (stretch->length > SHORT_STRUCT) {
        weave_together(ir, columns, stretch->length);
        for (unsigned i = 0; i < stretch->length; i++)
            store_piece(gang, stretch, i * gang->part_lanes, columns[i]);
        return;
    }
    unsigned span = stretch->group->span;
    int64_t sources[IR_MAX_VECTOR_LENGTH];
    for (unsigned i = 0; i < stretch->elements; i++)
        sources[i] =
            i % stretch->length < span ? (int64_t)(i % stretch->length * gang->part_lanes) + i / stretch->length : -1;
    store_piece(gang, stretch, 0,
                ir_shuffle(ir, ir_concatenate(ir, columns, next_power_of_two(span)), NULL, sources, stretch->elements));
}

static void load_part(Gang *gang, const Stretch *stretch, unsigned part)
{
    Value columns[MAX_GROUP_FIELDS] = {0};
    load_columns(gang, stretch, columns);
    for (unsigned field = 0; field < stretch->group->span; field++)
        group_set_part(gang, stretch->group, field, part, columns[field]);
}

static void store_part(Gang *gang, const Stretch *stretch, unsigned part)
{
    const Group *group = stretch->group;
    Type type = gang_part_type(gang, stretch->element);
    Value columns[MAX_GROUP_FIELDS];
    for (unsigned field = 0; field < MAX_GROUP_FIELDS; field++)
        columns[field] = group->fields[field] ? ir_cast(gang->ir, LLVMBitCast,
                                                        gang_part(gang, operand(group->fields[field], 0), part), type)
                                              : LLVMGetPoison(type);
    store_columns(gang, stretch, columns);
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
        stretch.address =
            ir_offset(gang->ir, gang_lane(gang, address_of(lead), part * gang->part_lanes), group->lead_offset);
        stretch.mask = access_mask(gang, lead, part);
        (is_load ? load_part : store_part)(gang, &stretch, part);
    }
}
