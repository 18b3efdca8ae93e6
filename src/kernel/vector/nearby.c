#include "kernel/vector/nearby.h"

#include "kernel/lower/primitives.h"
#include "kernel/vector/overreads.h"
#include "kernel/vector/stride.h"
#include "kernel/vector/window.h"

#include <stdlib.h>

enum { MAX_STEPS = 40 };

typedef struct {
    Value start;
    uint64_t bytes;
    Value offsets; /* of the lanes' elements, in bytes */
} Stretch;

static int64_t vector_bytes(const Gang *gang) { return 4 * (int64_t)gang->part_lanes; }
static int64_t window_bytes(const Gang *gang) { return 2 * vector_bytes(gang); }
/* Beyond this a gather is quicker. Only AVX-512 picks from two vectors at once, and blends by masks. */
static uint64_t max_table_bytes(const Gang *gang) { return gang->cpu->level >= WARPCC_CPU_AVX512 ? 1024 : 128; }

static bool can_permute(Gang *gang, Value load)
{
    Type type = LLVMTypeOf(load);
    if (!gang->cpu->permute || gang->lanes == 1 || opcode_of(load) != LLVMLoad)
        return false;
    uint64_t size = ir_size_of(gang->ir, type);
    int64_t scale = stride_scale(gang, address_of(load));
    return size <= 4 && LLVMSizeOfTypeInBits(gang->ir->layout, type) == 8 * size &&
           !is_kind(type, LLVMPointerTypeKind) && LLVMGetAlignment(load) >= size && is_plain_access(load) && scale &&
           scale % (int64_t)size == 0;
}

/* The last vector is masked, so that nothing past the stretch is read. */
static Value load_vector(Gang *gang, const Stretch *stretch, uint64_t at)
{
    Ir *ir = gang->ir;
    Type words = gang_part_type(gang, ir->i32);
    if (at >= stretch->bytes)
        return LLVMConstNull(words);
    Value address = ir_offset(ir, stretch->start, (int64_t)at);
    if (at + (uint64_t)vector_bytes(gang) <= stretch->bytes)
        return ir_load_aligned(ir, words, address, 1);
    unsigned size = stretch->bytes % 4 ? 1 : 4, count = (unsigned)vector_bytes(gang) / size;
    int64_t is_inside[4 * MAX_PART_LANES] = {0};
    for (uint64_t i = 0; i < count; i++)
        is_inside[i] = at + i * size < stretch->bytes;
    Value loaded = shim_build_masked_load(ir->builder, LLVMVectorType(ir_integer_type(ir, 8 * size), count), address, 1,
                                          ir_int_vector(ir->i1, is_inside, count));
    return ir_cast(ir, LLVMBitCast, loaded, words);
}

static Value pick_words(Gang *gang, const Stretch *stretch, Value words, uint64_t at, uint64_t bytes)
{
    Ir *ir = gang->ir;
    uint64_t half = bytes / 2;
    if (bytes <= (uint64_t)vector_bytes(gang))
        return ir_intrinsic(ir, gang->cpu->permute, LLVMTypeOf(words), VALUES(load_vector(gang, stretch, at), words));
    if (bytes == (uint64_t)window_bytes(gang) && gang->cpu->level >= WARPCC_CPU_AVX512) {
        Value low = load_vector(gang, stretch, at);
        Value high = load_vector(gang, stretch, at + half);
        return ir_intrinsic(ir, "llvm.x86.avx512.vpermi2var.d.512", LLVMTypeOf(words), VALUES(low, words, high));
    }
    Value low = pick_words(gang, stretch, words, at, half);
    if (at + half >= stretch->bytes)
        return low;
    Value high = pick_words(gang, stretch, words, at + half, half);
    Value is_high = ir_compare_int(ir, LLVMIntNE, ir_binary_int(ir, LLVMAnd, words, (int64_t)half / 4), 0);
    return ir_select(ir, is_high, high, low);
}

static Value pick(Gang *gang, Value load, const Stretch *stretch)
{
    Ir *ir = gang->ir;
    unsigned bits = 8 * (unsigned)ir_size_of(ir, LLVMTypeOf(load));
    Value words = ir_binary_int(ir, LLVMLShr, stretch->offsets, 2);
    Value picked = pick_words(gang, stretch, words, 0, next_power_of_two((unsigned)stretch->bytes));
    if (bits < 32) {
        Value shift = ir_binary_int(ir, LLVMShl, ir_binary_int(ir, LLVMAnd, stretch->offsets, 3), 3);
        picked = ir_cast(ir, LLVMTrunc, ir_binary(ir, LLVMLShr, picked, shift),
                         gang_part_type(gang, ir_integer_type(ir, bits)));
    }
    return ir_cast(ir, LLVMBitCast, picked, gang_part_type(gang, LLVMTypeOf(load)));
}

static Value small_variable(Gang *gang, Value load)
{
    Value object = only_object_of(address_of(load));
    if (!object || !LLVMIsAGlobalVariable(object) || LLVMIsDeclaration(object))
        return NULL;
    uint64_t bytes = ir_size_of(gang->ir, LLVMGlobalGetValueType(object));
    return bytes && bytes <= max_table_bytes(gang) && LLVMGetAlignment(object) >= LLVMGetAlignment(load) ? object
                                                                                                         : NULL;
}

/* A number that the value, as an unsigned one, does not exceed. */
static uint64_t bound_of(Value value)
{
    unsigned bits = integer_bits(LLVMTypeOf(value));
    uint64_t most = bits < 64 ? (UINT64_C(1) << bits) - 1 : UINT64_MAX;
    int64_t constant;
    if (opcode_of(value) == LLVMZExt)
        return bound_of(operand(value, 0));
    if (!LLVMIsABinaryOperator(value) || !constant_of(operand(value, 1), &constant) || constant <= 0)
        return most;
    switch (opcode_of(value)) {
    case LLVMAnd: return (uint64_t)constant;
    case LLVMURem: return (uint64_t)constant - 1;
    case LLVMLShr: return constant < bits ? bound_of(operand(value, 0)) >> constant : most;
    default: return most;
    }
}

/* How far the load can reach from the base of its address; 0 if that is more than a table. */
static uint64_t reach_of(Gang *gang, Value load)
{
    uint64_t last = bound_of(stride_index(gang, address_of(load)));
    uint64_t bytes = last * (uint64_t)stride_scale(gang, address_of(load)) + ir_size_of(gang->ir, LLVMTypeOf(load));
    return last < max_table_bytes(gang) && bytes <= max_table_bytes(gang) ? bytes : 0;
}

/* Lanes that compute their indices from their own numbers often stay close, as in a zoom, unless they pick rows. */
static bool may_be_far(Gang *gang, Value value, unsigned *steps)
{
    if (!opcode_of(value) || gang_shape(gang, value)->classes_in_a_part == 1)
        return false;
    if (++*steps > MAX_STEPS || !is_pure(value) || opcode_of(value) == LLVMMul)
        return true;
    for (unsigned i = 0; i < operand_count(value) - (opcode_of(value) == LLVMCall); i++)
        if (may_be_far(gang, operand(value, i), steps))
            return true;
    return false;
}

bool nearby_is_table(Gang *gang, Value load)
{
    return can_permute(gang, load) && (small_variable(gang, load) || reach_of(gang, load));
}

static Value lies_in_one_page(Ir *ir, const Stretch *stretch)
{
    Value within = ir_binary_int(ir, LLVMAnd, ir_cast(ir, LLVMPtrToInt, stretch->start, ir->size), PAGE_BYTES - 1);
    return ir_compare_int(ir, LLVMIntULE, within, PAGE_BYTES - (int64_t)stretch->bytes);
}

/* Centres a stretch on the middle lane. Returns whether it holds all the lanes of `mask`. */
static Value centre(Gang *gang, const Indexed *address, Drift drift, Value mask, Stretch *stretch)
{
    Ir *ir = gang->ir;
    int64_t half = (int64_t)stretch->bytes / 2 / address->scale;
    Value first = ir_binary_int(ir, LLVMSub, ir_extract(ir, drift.spread, gang->part_lanes / 2), half);
    Value places = ir_binary(ir, LLVMSub, drift.spread, ir_splat(ir, first, gang->part_lanes));
    first = ir_binary(ir, LLVMAdd, first, drift.shift);
    stretch->start = stride_address(gang, address, first);
    stretch->offsets = ir_binary_int(ir, LLVMMul, places, address->scale);
    Value outside = ir_compare_int(ir, LLVMIntUGE, places, 2 * half);
    Value fits = ir_not(ir, vector_any(ir, mask ? ir_binary(ir, LLVMAnd, outside, mask) : outside));
    return ir_binary(ir, LLVMAnd, fits, stride_is_clear_of_wrap(gang, address, first));
}

Value nearby_load(Gang *gang, Value load, unsigned part, Gather *gather)
{
    Ir *ir = gang->ir;
    unsigned steps = 0;
    int64_t stride;
    if (!can_permute(gang, load))
        return gather(gang, load, part);
    bool is_table = nearby_is_table(gang, load);
    /* Lanes that start out at one place and drift apart soon leave a narrow window. */
    bool is_guessed = stride_guess(gang, address_of(load), &stride) && (stride || gang->cpu->has_masks);
    bool has_records = !is_guessed && gang->cpu->has_masks && stride_is_even(gang, address_of(load));
    bool may_be_near = is_guessed ? llabs(stride) * gang->part_lanes <= window_bytes(gang)
                                  : has_records || !may_be_far(gang, address_of(load), &steps);
    if (!is_table && (!may_be_near || stride_scale(gang, address_of(load)) > window_bytes(gang) / 8))
        return gather(gang, load, part);

    Indexed address = stride_split(gang, address_of(load), part);
    Stretch stretch = {address.base, reach_of(gang, load), ir_binary_int(ir, LLVMMul, address.indices, address.scale)};
    Value variable = small_variable(gang, load);
    if (variable) {
        Value base = ir_binary(ir, LLVMSub, ir_cast(ir, LLVMPtrToInt, address.base, ir->i32),
                               ir_cast(ir, LLVMPtrToInt, variable, ir->i32));
        stretch =
            (Stretch){variable, ir_size_of(ir, LLVMGlobalGetValueType(variable)),
                      ir_binary(ir, LLVMAdd, stretch.offsets, ir_splat(ir, ir_freeze(ir, base), gang->part_lanes))};
        return pick(gang, load, &stretch);
    }

    Value mask = access_mask(gang, load, part);
    Value holds = mask ? vector_any(ir, mask) : ir_int(ir->i1, 1);
    if (!is_table) {
        stretch.bytes = (uint64_t)window_bytes(gang) * (has_records && ir_size_of(ir, LLVMTypeOf(load)) == 4 ? 2 : 1);
        Drift drift = stride_drift(gang, address_of(load), &address, part);
        holds = ir_binary(ir, LLVMAnd, holds, centre(gang, &address, drift, mask, &stretch));
    }
    Value result = ir_variable(ir, gang_part_type(gang, LLVMTypeOf(load)));
    IrIf choice = ir_if(ir, ir_binary(ir, LLVMAnd, holds, lies_in_one_page(ir, &stretch)));
    stretch.start = overreads_address(ir, stretch.start);
    ir_store(ir, pick(gang, load, &stretch), result);
    ir_else(ir, &choice);
    ir_store(ir, gather(gang, load, part), result);
    ir_end_if(ir, &choice);
    return ir_get(ir, result);
}
