#include "kernel/vector/group.h"

#include "kernel/lower/primitives.h"
#include "kernel/vector/linear.h"
#include "kernel/vector/locals.h"

#include <string.h>

enum { MAX_INSTRUCTIONS_AHEAD = 200, FIRST = MAX_GROUP_FIELDS, PLACES = 2 * MAX_GROUP_FIELDS };

/* The fields around the first access, which is at FIRST. */
typedef struct {
    Gang *gang;
    Value first, last;
    Linear address;
    int64_t size;
    Value members[PLACES];
    bool is_overwritten[PLACES];
    unsigned lowest, highest, count, max_span;
} Search;

static bool fits_in_vector(Ir *ir, Value access)
{
    Type type = accessed_type(access);
    return !is_kind(type, LLVMPointerTypeKind) && LLVMSizeOfTypeInBits(ir->layout, type) == 8 * ir_size_of(ir, type);
}

/* Which field `access` names, or PLACES if none. */
static unsigned place_of(Search *search, Value access)
{
    Ir *ir = search->gang->ir;
    if (!is_plain_access(access) || (int64_t)ir_size_of(ir, accessed_type(access)) != search->size)
        return PLACES;
    Linear other = linear_of(ir, address_of(access));
    int64_t distance = (int64_t)((uint64_t)other.constant - (uint64_t)search->address.constant);
    if (!linear_differ_by_constant(&search->address, &other) || distance % search->size ||
        distance <= -FIRST * search->size || distance >= FIRST * search->size)
        return PLACES;
    if (other.wrap_scale && (!search->address.wrap_scale || other.wrap_scale < search->address.wrap_scale))
        search->address.wrap_scale = other.wrap_scale;
    return (unsigned)(FIRST + distance / search->size);
}

static bool try_to_join(Search *search, Value access, unsigned place)
{
    Gang *gang = search->gang;
    if (opcode_of(access) != opcode_of(search->first) || search->members[place] || search->is_overwritten[place] ||
        place >= search->lowest + search->max_span || place + search->max_span <= search->highest ||
        map_get(&gang->grouped, access) || !fits_in_vector(gang->ir, access))
        return false;
    if (opcode_of(access) == LLVMLoad &&
        (gang_holds_scalars(gang, access) ||
         memcmp(gang_shape(gang, access)->twin, gang_shape(gang, search->first)->twin, gang->part_count) != 0))
        return false;
    search->members[place] = search->last = access;
    search->lowest = place < search->lowest ? place : search->lowest;
    search->highest = place > search->highest ? place : search->highest;
    search->count++;
    return true;
}

static bool is_elsewhere(const Search *search, Value access)
{
    Ir *ir = search->gang->ir;
    if (!is_plain_access(access))
        return false;
    Value ours = address_of(search->first), theirs = address_of(access);
    return (space_of(ir, ours) == SPACE_GLOBAL && is_in_small_memory(ir, theirs)) ||
           (space_of(ir, theirs) == SPACE_GLOBAL && is_in_small_memory(ir, ours)) ||
           apart_separates(ir, search->gang->apart, search->first, access);
}

/* Loads move up past writes, and stores down past any access, only where those are known to name other fields. */
static bool search_past(Search *search, Value instruction)
{
    bool gathers_loads = opcode_of(search->first) == LLVMLoad;
    if (is_pure(instruction) || is_elsewhere(search, instruction))
        return true;
    unsigned place = place_of(search, instruction);
    if (place == PLACES)
        return gathers_loads && !shim_may_write(instruction);
    if (try_to_join(search, instruction, place))
        return true;
    search->is_overwritten[place] |= shim_may_write(instruction);
    return gathers_loads || !search->members[place];
}

Group group_find(Gang *gang, Value access, unsigned max_span)
{
    Search search = {gang,
                     access,
                     access,
                     linear_of(gang->ir, address_of(access)),
                     (int64_t)ir_size_of(gang->ir, accessed_type(access)),
                     .lowest = FIRST,
                     FIRST,
                     1,
                     max_span};
    search.members[FIRST] = access;
    Value at = is_plain_access(access) && fits_in_vector(gang->ir, access) ? LLVMGetNextInstruction(access) : NULL;
    for (unsigned ahead = 0; at && ahead < MAX_INSTRUCTIONS_AHEAD && search_past(&search, at); ahead++)
        at = LLVMGetNextInstruction(at);

    Group group = {.span = search.highest - search.lowest + 1,
                   search.count,
                   opcode_of(access) == LLVMLoad ? access : search.last,
                   .wrap_scale = search.address.wrap_scale};
    for (unsigned field = 0; field < group.span; field++) {
        group.fields[field] = search.members[search.lowest + field];
        if (group.fields[field] == group.lead)
            group.lead_offset = -(int64_t)field * search.size;
    }
    return group;
}

const Group *group_adopt(Gang *gang, const Group *group)
{
    Group *kept = arena_copy(gang->arena, group, sizeof *group);
    if (group->wrap_scale)
        gang_limit_allocations(gang, 3 * group->wrap_scale);
    for (unsigned field = 0; field < group->span; field++) {
        if (!group->fields[field])
            continue;
        map_put(&gang->grouped, group->fields[field], kept);
        if (opcode_of(group->lead) == LLVMLoad)
            gang_define(gang, group->fields[field]);
    }
    return kept;
}

void group_set_part(Gang *gang, const Group *group, unsigned field, unsigned part, Value vector)
{
    Value load = group->fields[field];
    if (load)
        ((Held *)map_get(&gang->held, load))->parts[part] =
            ir_cast(gang->ir, LLVMBitCast, vector, gang_part_type(gang, LLVMTypeOf(load)));
}
