#include "kernel/vector/records.h"

#include "kernel/vector/collisions.h"
#include "kernel/vector/gather.h"
#include "kernel/vector/linear.h"
#include "kernel/vector/window.h"

#include <string.h>

/* A record is one 128-bit piece of a vector, which is how x86's cheapest shuffles divide it. */
enum { RECORD_BYTES = 16, MAX_FIELDS = 4 };

static unsigned fields_in_record(Gang *gang, Value access)
{
    uint64_t size = ir_size_of(gang->ir, accessed_type(access));
    return (size == 4 || size == 8) && !is_kind(accessed_type(access), LLVMPointerTypeKind)
               ? RECORD_BYTES / (unsigned)size
               : 0;
}

/* Transposes every square of `fields` by `fields` elements, in place. It is its own inverse. */
static void transpose(Gang *gang, Value *rows, unsigned fields)
{
    for (unsigned distance = 1; distance < fields; distance *= 2) {
        Value next[MAX_FIELDS];
        for (unsigned row = 0; row < fields; row++) {
            int64_t indices[MAX_PART_LANES];
            for (unsigned i = 0; i < gang->part_lanes; i++) {
                unsigned place = i % fields;
                indices[i] = (place % 2 * gang->part_lanes) + (i - place) + (row % 2 * fields / 2) + place / 2;
            }
            next[row] = ir_shuffle(gang->ir, rows[row / 2], rows[row / 2 + fields / 2], indices, gang->part_lanes);
        }
        memcpy((void *)rows, (const void *)next, fields * sizeof(Value));
    }
}

/* The one 32-bit index that tells the lanes' addresses apart, if it stays the same while the access's loop runs. */
static const Term *fixed_row(Gang *gang, Value access, const Linear *address)
{
    const Flow *flow = gang->analysis->flow;
    const Node *loop = flow_node_of(flow, access)->loop;
    const Term *row = NULL;
    for (const Term *term = address->terms; term < address->terms + address->count; term++) {
        if (shape_is_uniform(gang_shape(gang, term->value)))
            continue;
        if (row || !term->extension || term->factor != (int64_t)address->wrap_scale || !opcode_of(term->value) ||
            flow_contains(loop, flow_node_of(flow, term->value)))
            return NULL;
        row = term;
    }
    return row;
}

/* Lanes that are all on index one array, so their distances do not wrap. Those can then leave the loop. */
static bool walk_rows(Gang *gang, Value access, unsigned part, int64_t offset, Value *addresses)
{
    Ir *ir = gang->ir;
    Linear address = linear_of(ir, address_of(access));
    const Term *row = fixed_row(gang, access, &address);
    if (!row)
        return false;
    gang_limit_allocations(gang, address.wrap_scale * 3 / 2);
    unsigned first = part * gang->part_lanes;
    Value start = ir_offset(ir, gang_lane(gang, address_of(access), first), offset);
    Type element = LLVMArrayType2(ir->i8, address.wrap_scale);
    for (unsigned i = 0; i < gang->part_lanes; i++) {
        Value distance =
            ir_binary(ir, LLVMSub, gang_lane(gang, row->value, first + i), gang_lane(gang, row->value, first));
        addresses[i] = ir_element(ir, element, start, ir_resize(ir, distance, ir->size, true));
    }
    return true;
}

/* The addresses of a part's lanes: at hand, or in an array from which each is loaded just before its use. */
typedef struct {
    Value known[MAX_PART_LANES];
    Value array;
} Places;

/* Each lane's address, `offset` bytes on; a harmless one for the lanes that `mask` turns off. */
static Places places_of(Gang *gang, Value access, unsigned part, int64_t offset, Value mask)
{
    Ir *ir = gang->ir;
    Places places = {0};
    Value pointer = address_of(access);
    if (!mask && gang_holds_scalars(gang, pointer)) {
        for (unsigned i = 0; i < gang->part_lanes; i++)
            places.known[i] = ir_offset(ir, gang_lane(gang, pointer, part * gang->part_lanes + i), offset);
        return places;
    }
    if (!mask && walk_rows(gang, access, part, offset, places.known))
        return places;
    Value vector = ir_offset(ir, gang_part(gang, pointer, part), offset);
    if (mask)
        vector = ir_select(ir, mask, vector,
                           ir_splat(ir, ir_variable(ir, LLVMArrayType2(ir->i8, RECORD_BYTES)), gang->part_lanes));
    /* Loading addresses back is cheaper than extracting them, which is what LLVM would make of a plain store. */
    places.array = ir_variable(ir, LLVMTypeOf(vector));
    LLVMSetVolatile(ir_store_aligned(ir, vector, places.array, 1), true);
    return places;
}

static Value place_of(Ir *ir, const Places *places, unsigned lane)
{
    if (!places->array)
        return places->known[lane];
    Value address = ir_load(ir, ir->pointer, ir_element(ir, ir->pointer, places->array, ir_i32(ir, lane)));
    LLVMSetVolatile(address, true);
    return address;
}

/* Reads the first `used` fields of each lane's record. */
static void load_records(Gang *gang, Value load, const Places *places, unsigned fields, unsigned used, Value *columns)
{
    Ir *ir = gang->ir;
    int64_t widened[MAX_FIELDS];
    for (unsigned i = 0; i < fields; i++)
        widened[i] = i < used ? (int64_t)i : -1;
    for (unsigned row = 0; row < fields; row++) {
        Value records[MAX_PART_LANES];
        for (unsigned i = 0; i < gang->part_lanes / fields; i++) {
            Value record =
                ir_load_aligned(ir, LLVMVectorType(LLVMTypeOf(load), used), place_of(ir, places, i * fields + row), 1);
            records[i] = ir_shuffle(ir, record, NULL, widened, fields);
        }
        columns[row] = ir_concatenate(ir, records, gang->part_lanes / fields);
    }
    transpose(gang, columns, fields);
}

static void store_records(Gang *gang, const Places *places, unsigned fields, unsigned used, Value *columns)
{
    transpose(gang, columns, fields);
    for (unsigned lane = 0; lane < gang->part_lanes; lane++)
        ir_store_aligned(gang->ir, ir_slice(gang->ir, columns[lane % fields], lane - lane % fields, used),
                         place_of(gang->ir, places, lane), 1);
}

/* Fields that share a word come with one gather. */
static void load_packed(Gang *gang, const Group *group, unsigned part)
{
    Ir *ir = gang->ir;
    Value load = group->lead;
    int64_t bits = 8 * (int64_t)ir_size_of(ir, LLVMTypeOf(load));
    Value words = gather_words(gang, load, part, ir_integer_type(ir, (unsigned)bits * group->span), group->lead_offset);
    Type narrow = gang_part_type(gang, ir_integer_type(ir, (unsigned)bits));
    for (unsigned field = 0; field < group->span; field++)
        group_set_part(gang, group, field, part,
                       ir_cast(ir, LLVMTrunc, ir_binary_int(ir, LLVMLShr, words, field * bits), narrow));
}

static void load_transposed(Gang *gang, const Group *group, unsigned part)
{
    Value load = group->lead;
    Value columns[MAX_FIELDS] = {0};
    Places places = places_of(gang, load, part, group->lead_offset, access_mask(gang, load, part));
    load_records(gang, load, &places, fields_in_record(gang, load), group->span, columns);
    for (unsigned field = 0; field < group->span; field++)
        group_set_part(gang, group, field, part, columns[field]);
}

void records_store(Gang *gang, const Group *group)
{
    Value store = group->lead;
    unsigned fields = fields_in_record(gang, store);
    Type type = gang_part_type(gang, accessed_type(store));
    Value collides = collisions_test(gang, store);
    for (unsigned part = 0; part < gang->part_count; part++) {
        Value columns[MAX_FIELDS] = {0};
        for (unsigned field = 0; field < fields; field++)
            columns[field] =
                field < group->span
                    ? ir_cast(gang->ir, LLVMBitCast, gang_part(gang, operand(group->fields[field], 0), part), type)
                    : LLVMGetPoison(type);
        Places places = places_of(gang, store, part, group->lead_offset, access_mask(gang, store, part));
        store_records(gang, &places, fields, group->span, columns);
        collisions_pace(gang, collides, part);
    }
}

bool records_begin(Gang *gang, Value access)
{
    enum { WORD_BYTES = 4 };
    bool is_load = opcode_of(access) == LLVMLoad;
    unsigned size = (unsigned)ir_size_of(gang->ir, accessed_type(access));
    bool is_packed = is_load && size < WORD_BYTES;
    unsigned fields = is_packed ? WORD_BYTES / size : fields_in_record(gang, access);
    Group group = fields ? group_find(gang, access, fields) : (Group){0};
    if (group.count < 2 || (is_packed && group.span < fields) || (!is_load && group.count < group.span))
        return false;
    /* So does a pair of words, where a gather is one instruction and the addresses are in vectors anyway. */
    is_packed |= is_load && size == WORD_BYTES && group.span == 2 && gang->cpu->has_masks &&
                 !gang_holds_scalars(gang, address_of(access));
    group.is_record = true;
    group_adopt(gang, &group);
    for (unsigned part = 0; part < gang->part_count && is_load; part++)
        if (gang_shape(gang, access)->twin[part] == part)
            (is_packed ? load_packed : load_transposed)(gang, &group, part);
    return true;
}

bool records_across_parts(Gang *gang, Value access, Value *results)
{
    unsigned fields = fields_in_record(gang, access);
    const Shape *shape = gang_shape(gang, address_of(access));
    if (!fields || !gang->mask.is_full || gang->part_count % fields)
        return false;
    for (unsigned lane = 0; lane < gang->lanes; lane++) {
        unsigned field = lane / gang->part_lanes % fields;
        unsigned first = lane - field * gang->part_lanes;
        if (shape->leader[lane] != shape->leader[first] ||
            shape_step(shape, lane) - shape_step(shape, first) != (int64_t)field * (RECORD_BYTES / fields))
            return false;
    }
    Value collides = opcode_of(access) == LLVMStore ? collisions_test(gang, access) : NULL;
    for (unsigned part = 0; part < gang->part_count; part += fields) {
        Places places = places_of(gang, access, part, 0, NULL);
        if (opcode_of(access) == LLVMLoad) {
            load_records(gang, access, &places, fields, fields, results + part);
            continue;
        }
        for (unsigned field = 0; field < fields; field++)
            results[part + field] = gang_part(gang, operand(access, 0), part + field);
        store_records(gang, &places, fields, fields, results + part);
        collisions_pace(gang, collides, part / fields);
    }
    return true;
}
