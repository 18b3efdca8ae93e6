#include "kernel/vector/apart.h"

#include "kernel/ir/optimize.h"
#include "kernel/lower/params.h"
#include "kernel/lower/per_thread.h"
#include "kernel/lower/primitives.h"
#include "kernel/vector/cost.h"
#include "kernel/vector/linear.h"

#include <string.h>

enum { SLOTS = 32, MAX_INSTRUCTIONS = 1000, LEAST_GAIN_PERCENT = 20 };

/* The bit of the argument that a plain access goes through, or 0. */
static uint32_t array_of(Ir *ir, Value access)
{
    Value object = is_plain_access(access) ? only_object_of(address_of(access)) : NULL;
    uint64_t offset, size = ir_size_of(ir, ir->pointer);
    return object && params_offset_of(ir, object, &offset) && offset % size == 0 && offset / size < SLOTS
               ? 1U << offset / size
               : 0;
}

bool apart_separates(Ir *ir, Apart apart, Value a, Value b)
{
    uint32_t all = apart.written | apart.read;
    uint32_t of_a = all ? array_of(ir, a) & all : 0, of_b = all ? array_of(ir, b) & all : 0;
    return of_a && of_b && of_a != of_b && (of_a | of_b) & apart.written;
}

/* LLVM cannot tell two rows of run-time length apart, and so keeps their accesses in order. */
static bool is_in_a_row(Ir *ir, const Linear *address)
{
    for (const Term *term = address->terms; term < address->terms + address->count; term++)
        for (unsigned i = 0; i < 2 && opcode_of(term->value) == LLVMMul; i++)
            if (params_offset_of(ir, operand(term->value, i), &(uint64_t){0}))
                return true;
    return false;
}

/* For a load from an array that is written. */
static bool may_read_neighbours(Ir *ir, Value load)
{
    Linear from = linear_of(ir, address_of(load));
    bool is_beside_a_store = false;
    FOR_ALL_INSTRUCTIONS (store, function_of(load)) {
        Linear to = opcode_of(store) == LLVMStore ? linear_of(ir, address_of(store)) : (Linear){0};
        if (!linear_differ_by_constant(&from, &to))
            continue;
        if (from.constant == to.constant)
            return false;
        is_beside_a_store = true;
    }
    return is_beside_a_store || !is_in_a_row(ir, &from);
}

/* Returns none if a thread may read what its neighbours write: on a GPU, the doubt about overlaps keeps that in order.
 */
static Apart arrays_of(Ir *ir, Value flat)
{
    Apart apart = {0};
    FOR_ALL_INSTRUCTIONS (access, flat)
        *(opcode_of(access) == LLVMStore ? &apart.written : &apart.read) |= array_of(ir, access);
    FOR_ALL_INSTRUCTIONS (load, flat)
        if (opcode_of(load) == LLVMLoad && array_of(ir, load) & apart.written && may_read_neighbours(ir, load))
            return (Apart){0};
    apart.read &= ~apart.written;
    return apart;
}

static bool is_store_to_array(Ir *ir, Value access) { return opcode_of(access) == LLVMStore && array_of(ir, access); }

static bool has_access_after_store(Ir *ir, const Flow *flow)
{
    uint32_t written = 0;
    FOR_EACH (node, flow->blocks) {
        FOR_INSTRUCTIONS (access, node->block) {
            if (is_store_to_array(ir, access) && node->loop != flow->root)
                return true;
            if (opcode_of(access) == LLVMLoad && written && array_of(ir, access))
                return true;
            written |= is_store_to_array(ir, access) ? array_of(ir, access) : 0;
        }
    }
    return false;
}

/* Whether a store to a neighbouring element follows, but only after a load. */
static bool starts_broken_record(Ir *ir, Value store)
{
    Linear start = linear_of(ir, address_of(store));
    bool has_load = false;
    for (Value at = LLVMGetNextInstruction(store); at; at = LLVMGetNextInstruction(at)) {
        has_load |= opcode_of(at) == LLVMLoad && array_of(ir, at);
        Linear other = has_load && opcode_of(at) == LLVMStore ? linear_of(ir, address_of(at)) : (Linear){0};
        if (linear_differ_by_constant(&start, &other) &&
            (uint64_t)other.constant - (uint64_t)start.constant == ir_size_of(ir, accessed_type(store)))
            return true;
    }
    return false;
}

/* Whether each thread writes neighbouring elements, which can now be written together. */
static bool writes_records(Ir *ir, const Flow *flow)
{
    FOR_EACH (node, flow->blocks)
        FOR_INSTRUCTIONS (store, node->block)
            if (is_store_to_array(ir, store) &&
                ((node->loop != flow->root && cost_walks_a_row(ir, flow, store)) || starts_broken_record(ir, store)))
                return true;
    return false;
}

static bool can_end_later(const Flow *flow, const Node *loop)
{
    FOR_EACH (node, loop->body) {
        if (node->kind == NODE_LOOP && node->leaves)
            return true;
        if (node->kind != NODE_BLOCK || !node->leaves || node->target_count != 2)
            continue;
        Value condition = LLVMGetCondition(LLVMGetBasicBlockTerminator(node->block));
        if (opcode_of(condition) && flow_contains(loop, flow_node_of(flow, condition)))
            return true;
    }
    return false;
}

/* A loop that was to end when another thread or the host set a flag would now never look again. */
static bool has_lost_a_wait(const Flow *flow)
{
    FOR_EACH (node, flow->blocks)
        if (node->loop != flow->root && node->loop->block == node->block && !can_end_later(flow, node->loop))
            return true;
    return false;
}

static unsigned weigh_accesses(const Flow *flow)
{
    unsigned weight = 0;
    FOR_EACH (node, flow->blocks)
        FOR_INSTRUCTIONS (access, node->block)
            weight += address_of(access) ? cost_trips(node) : 0;
    return weight;
}

static LLVMMetadataRef scope_named(Compilation *c, const char *name)
{
    LLVMMetadataRef title = LLVMMDStringInContext2(c->context, "warpcc.apart", strlen("warpcc.apart"));
    LLVMMetadataRef fields[] = {LLVMMDStringInContext2(c->context, name, strlen(name)),
                                LLVMMDNodeInContext2(c->context, &title, 1)};
    return LLVMMDNodeInContext2(c->context, fields, COUNT_OF(fields));
}

/* Each written array has a scope, and those that are only read share one. */
static LLVMMetadataRef scope_of(Compilation *c, uint32_t arrays)
{
    return scope_named(c, arena_format(c->arena, "warpcc.apart.%x", arrays));
}

static void set_scopes(Compilation *c, Value access, const char *kind, LLVMMetadataRef *scopes, size_t count)
{
    LLVMSetMetadata(access, metadata_kind(c->context, kind),
                    LLVMMetadataAsValue(c->context, LLVMMDNodeInContext2(c->context, scopes, count)));
}

void apart_describe(Compilation *c, Apart apart, Value original, Value access)
{
    uint32_t array = array_of(c->ir, original) & (apart.written | apart.read);
    if (!array)
        return;
    LLVMMetadataRef own = scope_of(c, array & apart.written), others[SLOTS + 1];
    size_t count = 0;
    for (uint32_t left = apart.written & ~array; left; left &= left - 1)
        others[count++] = scope_of(c, left & -left);
    if (array & apart.written)
        others[count++] = scope_of(c, 0);
    set_scopes(c, access, "alias.scope", &own, 1);
    set_scopes(c, access, "noalias", others, count);
}

static void tell_llvm(Compilation *c, Value function, Apart apart)
{
    FOR_ALL_INSTRUCTIONS (access, function)
        apart_describe(c, apart, access, access);
}

void apart_keep_spaces(Compilation *c, Value flat)
{
    LLVMMetadataRef scopes[] = {scope_named(c, "warpcc.global"), scope_named(c, "warpcc.shared")};
    FOR_ALL_INSTRUCTIONS (access, flat) {
        Space space = is_plain_access(access) ? space_of(c->ir, address_of(access)) : SPACE_UNKNOWN;
        if (space != SPACE_GLOBAL && space != SPACE_SHARED)
            continue;
        set_scopes(c, access, "alias.scope", &scopes[space == SPACE_SHARED], 1);
        set_scopes(c, access, "noalias", &scopes[space != SPACE_SHARED], 1);
    }
}

static bool pays(Compilation *c, Value trial, Apart apart)
{
    if (!has_access_after_store(c->ir, flow_of(c, trial)))
        return false;
    per_thread_optimize(c, trial);
    unsigned before = weigh_accesses(flow_of(c, trial));
    tell_llvm(c, trial, apart);
    per_thread_optimize(c, trial);
    const Flow *flow = flow_of(c, trial);
    bool saves_accesses = weigh_accesses(flow) * 100 <= before * (100 - LEAST_GAIN_PERCENT);
    return (saves_accesses || writes_records(c->ir, flow)) && !has_lost_a_wait(flow);
}

Value apart_specialise(Compilation *c, Value flat, Apart *apart)
{
    if (instruction_count(flat) > MAX_INSTRUCTIONS)
        return NULL;
    *apart = arrays_of(c->ir, flat);
    if (!apart->written || __builtin_popcount(apart->written | apart->read) < 2)
        return NULL;
    Value trial = shim_clone_function(flat);
    Value copy = pays(c, trial, *apart) ? shim_clone_function(flat) : NULL;
    LLVMDeleteFunction(trial);
    if (copy)
        tell_llvm(c, copy, *apart);
    return copy;
}
