#include "kernel/vector/neighbours.h"

#include "kernel/vector/cost.h"
#include "kernel/vector/linear.h"
#include "kernel/vector/loop_cost.h"
#include "kernel/vector/premises.h"

enum { MAX_PAIRS = 2000, MAX_DEPTH = 5 };

static bool is_uniform(Analysis *analysis, Value value) { return shape_is_uniform(analysis_shape(analysis, value)); }

/* Whether a term leaves room between neighbouring lanes. */
static bool picks_a_row(Analysis *analysis, const Term *term, Value access)
{
    const Shape *shape = analysis_shape(analysis, term->value);
    if (shape->leader[1] != 0)
        return opcode_of(term->value) == LLVMMul && !cost_follows_data(analysis, term->value);
    int64_t step = (int64_t)((uint64_t)shape_step(shape, 1) * (uint64_t)term->factor);
    return step > (int64_t)ir_size_of(analysis->ir, accessed_type(access));
}

/* The terms that tell lanes apart, if no loop changes them; else none. Once some pick a row, the data picks a place in
 * it. */
static Linear row_of(Analysis *analysis, const Linear *address, Value access)
{
    bool has_row = false;
    for (const Term *term = address->terms; term < address->terms + address->count; term++)
        has_row |= picks_a_row(analysis, term, access);
    Linear row = {0};
    for (const Term *term = address->terms; term < address->terms + address->count; term++) {
        if (is_uniform(analysis, term->value) || (has_row && cost_follows_data(analysis, term->value)))
            continue;
        if (opcode_of(term->value) && flow_node_of(analysis->flow, term->value)->loop != analysis->flow->root)
            return (Linear){0};
        row.terms[row.count++] = *term;
    }
    return row;
}

static bool are_in_one_record(Analysis *analysis, Value a, Value b, uint64_t distance)
{
    uint64_t step = (uint64_t)cost_lane_step(analysis, a);
    bool is_ahead = distance < step;
    uint64_t gap = is_ahead ? distance : 0 - distance;
    return gap < step && gap + ir_size_of(analysis->ir, accessed_type(is_ahead ? b : a)) <= step;
}

/* The products in an address that may pick a row, as in `a[row * width + column]`. */
static void find_products(Analysis *analysis, Value address, unsigned depth, ValueList *products)
{
    LLVMOpcode opcode = arithmetic_opcode(address);
    if (opcode == LLVMMul || opcode == LLVMShl)
        LIST_PUSH(analysis->shapes->arena, products, address);
    else if (depth && (opcode == LLVMGetElementPtr || opcode == LLVMAdd || is_extension(address)))
        for (unsigned i = 0; i < operand_count(address); i++)
            find_products(analysis, operand(address, i), depth - 1, products);
}

/* Whether the source keeps the threads' rows off one row, by a test or by counting them from the next. */
static bool avoids_row(Analysis *analysis, Value store, Value rows, Value row)
{
    Comparisons tests = premises_of(analysis, flow_node_of(analysis->flow, store));
    FOR_EACH (test, tests)
        if (test.left == rows && test.right == row &&
            (test.predicate == LLVMIntNE || test.predicate == LLVMIntSGT || test.predicate == LLVMIntUGT))
            return true;
    Linear sum = linear_of(analysis->ir, rows);
    for (unsigned i = 0; i < sum.count; i++)
        if (sum.terms[i].value == row && sum.terms[i].factor == 1)
            return sum.constant > 0;
    return false;
}

static int64_t factor_of(const Linear *sum, Value value)
{
    for (const Term *term = sum->terms; term < sum->terms + sum->count; term++)
        if (term->value == value)
            return term->factor;
    return 0;
}

/* As where the upper half of the rows is added to the lower, or mirrored in it. */
static bool stays_in_lower_half(Analysis *analysis, Value store, Value lower, Value upper)
{
    const Shape *shape = analysis_shape(analysis, upper);
    bool rises = shape->leader[1] == 0 && shape_step(shape, 1) == 1;
    Linear sum = linear_of(analysis->ir, upper);
    Comparisons tests = premises_of(analysis, flow_node_of(analysis->flow, store));
    FOR_EACH (test, tests) {
        if (test.left != lower || (test.predicate != LLVMIntSLT && test.predicate != LLVMIntULT))
            continue;
        LLVMOpcode opcode = opcode_of(test.right);
        bool is_half = opcode == LLVMSDiv || opcode == LLVMLShr || opcode == LLVMAShr;
        if ((rises && factor_of(&sum, test.right) == 1) || (is_half && factor_of(&sum, operand(test.right, 0)) == 1))
            return true;
    }
    return false;
}

/* As in a sweep over every other row. */
static bool lies_between_rows(Analysis *analysis, Value written, Value read)
{
    const Shape *shape = analysis_shape(analysis, written);
    Linear to = linear_of(analysis->ir, written), from = linear_of(analysis->ir, read);
    int64_t step = shape->leader[1] == 0 ? shape_step(shape, 1) : 0;
    return step > 1 && linear_differ_by_constant(&from, &to) &&
           (int64_t)((uint64_t)from.constant - (uint64_t)to.constant) % step;
}

static bool is_spared(Analysis *analysis, Value store, Value written, Value read)
{
    if (is_uniform(analysis, read))
        return avoids_row(analysis, store, written, read);
    return lies_between_rows(analysis, written, read) || stays_in_lower_half(analysis, store, written, read) ||
           stays_in_lower_half(analysis, store, read, written);
}

static bool picks_a_spared_row(Analysis *analysis, Value store, Value written, Value read)
{
    for (unsigned i = 0; i < 2 && opcode_of(read) == opcode_of(written); i++)
        for (unsigned j = 0; j < 2; j++)
            if (operand(read, !i) == operand(written, !j) && is_uniform(analysis, operand(read, !i)) &&
                !is_uniform(analysis, operand(written, j)) &&
                is_spared(analysis, store, operand(written, j), operand(read, i)))
                return true;
    return false;
}

/* Whether each thread changes its own row by one that no thread changes, such as the pivot's in an elimination. */
static bool reads_a_spared_row(Analysis *analysis, Value load, Value store)
{
    ValueList reads = {0}, writes = {0};
    find_products(analysis, address_of(load), MAX_DEPTH, &reads);
    find_products(analysis, address_of(store), MAX_DEPTH, &writes);
    FOR_EACH (read, reads)
        FOR_EACH (written, writes)
            if (is_uniform(analysis, read) == is_uniform(analysis, address_of(load)) &&
                picks_a_spared_row(analysis, store, written, read))
                return true;
    return false;
}

/* As over a graph's edges, where lanes that make different numbers of trips keep no step that a program could use. */
static bool relaxes(Analysis *analysis, Value load, Value store)
{
    const Node *loop = flow_node_of(analysis->flow, store)->loop;
    return loop->loop && flow_contains(loop, flow_node_of(analysis->flow, load)) &&
           loop_cost_is_bounded_by_data(analysis, loop) && cost_follows_data(analysis, address_of(load));
}

/* LLVM keeps `i - 1` as the last trip's `i`. */
static bool trails(Analysis *analysis, const Linear *from, const Linear *to)
{
    for (unsigned i = 0; i < from->count; i++) {
        Value phi = from->terms[i].value;
        for (unsigned edge = 0; opcode_of(phi) == LLVMPHI && edge < operand_count(phi); edge++) {
            Linear later = linear_substitute(analysis->ir, from, i, operand(phi, edge));
            if (cost_counts_trips(flow_node_of(analysis->flow, phi)->loop, operand(phi, edge)) &&
                linear_differ_by_constant(&later, to))
                return true;
        }
    }
    return false;
}

/* Whether one thread may load what another stores. Fields of one record, or places in one row, are a thread's own. */
static bool may_meet(Analysis *analysis, Value load, Value store)
{
    Value read = only_object_of(address_of(load)), written = only_object_of(address_of(store));
    if (written && (LLVMIsAArgument(written) || (read && read != written)))
        return false;
    if (reads_a_spared_row(analysis, load, store) || relaxes(analysis, load, store))
        return false;
    Linear from = linear_of(analysis->ir, address_of(load)), to = linear_of(analysis->ir, address_of(store));
    if (linear_differ_by_constant(&from, &to))
        return from.constant != to.constant && !cost_is_scattered(analysis, load) &&
               !are_in_one_record(analysis, load, store, (uint64_t)to.constant - (uint64_t)from.constant);
    Linear read_row = row_of(analysis, &from, load), written_row = row_of(analysis, &to, store);
    return !cost_is_scattered(analysis, load) ||
           !(linear_differ_by_constant(&read_row, &written_row) || trails(analysis, &from, &to));
}

/* A place that follows from data is no neighbour's. */
bool neighbours_may_share(Analysis *analysis, const Node *level)
{
    ValueList loads = {0}, stores = {0};
    FOR_EACH (node, analysis->flow->blocks) {
        if (!flow_contains(level, node))
            continue;
        FOR_INSTRUCTIONS (access, node->block) {
            if (opcode_of(access) == LLVMStore && !cost_follows_data(analysis, address_of(access)))
                LIST_PUSH(analysis->shapes->arena, &stores, access);
            else if (opcode_of(access) == LLVMLoad && !ir_is_invariant_load(analysis->ir, access))
                LIST_PUSH(analysis->shapes->arena, &loads, access);
        }
    }
    if (loads.count * stores.count > MAX_PAIRS)
        return true;
    FOR_EACH (load, loads)
        FOR_EACH (store, stores)
            if (may_meet(analysis, load, store))
                return true;
    return false;
}
