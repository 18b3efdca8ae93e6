#include "kernel/vector/stride.h"

#include "kernel/vector/locals.h"
#include "kernel/vector/window.h"

#include <stdlib.h>

enum { MAX_STEPS = 200, MAX_DRIFT_STEPS = 24 };
static const int64_t UNKNOWN = INT64_MIN;
static const int64_t MAX_STRIDE = 1 << 20;

/* A loop's variable, while the value that it takes next is being guessed. */
typedef struct Assumption {
    Value phi;
    int64_t stride;
    const struct Assumption *outer;
} Assumption;

typedef struct {
    Gang *gang;
    unsigned steps;
    bool takes_factors_for_one;
    const Assumption *assumed;
} Guess;

static int64_t guess_value(Guess *guess, Value value);

static int64_t guess_operand(Guess *guess, Value user, unsigned index)
{
    return guess_value(guess, operand(user, index));
}

/* One of several values: a clamp or a boundary test mostly takes the one that moves. */
static int64_t guess_choice(Guess *guess, Value choice, unsigned first, unsigned count)
{
    int64_t best = UNKNOWN;
    for (unsigned i = first; i < first + count; i++) {
        int64_t stride = guess_operand(guess, choice, i);
        if (stride == UNKNOWN)
            return UNKNOWN;
        if (best == UNKNOWN || best == 0)
            best = stride;
    }
    /* Lanes that choose among shared places on every trip, as in a search, soon part. */
    return guess->assumed && !best ? UNKNOWN : best;
}

/* A division by zero or by -1 is rare. */
static int64_t guess_select(Guess *guess, Value select)
{
    for (unsigned i = 1; i <= 2; i++)
        if (is_division(opcode_of(operand(select, i))))
            return guess_operand(guess, select, i);
    return guess_choice(guess, select, 1, 2);
}

static int64_t guess_phi(Guess *guess, Value phi)
{
    Flow *flow = guess->gang->analysis->flow;
    const Node *node = flow_node_of(flow, phi);
    if (node->loop->block != node->block)
        return guess_choice(guess, phi, 0, operand_count(phi));
    for (const Assumption *known = guess->assumed; known; known = known->outer)
        if (known->phi == phi)
            return known->stride;
    /* A loop's variable mostly keeps the spacing that it starts with, unless each lane's data moves it. */
    unsigned start = flow_contains(node->loop, flow_node(flow, LLVMGetIncomingBlock(phi, 0)));
    Assumption assumption = {phi, guess_operand(guess, phi, start), guess->assumed};
    guess->assumed = &assumption;
    bool is_kept = assumption.stride != UNKNOWN && guess_operand(guess, phi, !start) != UNKNOWN;
    guess->assumed = assumption.outer;
    return is_kept ? assumption.stride : UNKNOWN;
}

static int64_t guess_right_shift(const Guess *guess, int64_t stride, Value count)
{
    int64_t bits;
    if (!constant_of(count, &bits))
        return 0;
    return bits >= 0 && (llabs(stride) * guess->gang->part_lanes - 1) >> (bits % 64) == 0 ? 0 : UNKNOWN;
}

static bool has_small_constant(Value instruction, int64_t *constant)
{
    return constant_of(operand(instruction, 1), constant) && *constant < MAX_STRIDE && *constant > -MAX_STRIDE;
}

/* Divisions and bitwise operations whose second operand does not move, and whose first has this stride. */
static int64_t guess_by_fixed(const Guess *guess, Value instruction, int64_t stride)
{
    int64_t constant = 0, span = guess->gang->part_lanes * llabs(stride);
    bool by_constant = has_small_constant(instruction, &constant);
    /* A divisor shorter than a vector changes the quotient inside every one. */
    bool is_long = !by_constant || constant >= span;
    switch (arithmetic_opcode(instruction)) {
    case LLVMURem:
    case LLVMSRem: return is_long ? stride : UNKNOWN;
    case LLVMUDiv:
    case LLVMSDiv: return is_long ? 0 : UNKNOWN;
    case LLVMLShr:
    case LLVMAShr: return guess_right_shift(guess, stride, operand(instruction, 1));
    case LLVMAnd:
        if (by_constant && constant % guess->gang->part_lanes == 0)
            return 0;
        return !by_constant || constant + 1 >= span ? stride : UNKNOWN;
    case LLVMOr:
    case LLVMXor: return by_constant ? UNKNOWN : stride;
    default: return UNKNOWN;
    }
}

static int64_t guess_binary(Guess *guess, Value instruction)
{
    int64_t a = guess_operand(guess, instruction, 0);
    int64_t b = guess_operand(guess, instruction, 1);
    int64_t constant = 0;
    bool by_constant = has_small_constant(instruction, &constant);
    if (a == UNKNOWN || b == UNKNOWN)
        return UNKNOWN;
    if (!a && !b)
        return 0;
    switch (arithmetic_opcode(instruction)) {
    case LLVMFAdd:
    case LLVMAdd: return a + b;
    case LLVMFSub:
    case LLVMSub: return a - b;
    case LLVMMul: return by_constant ? a * constant : guess->takes_factors_for_one && !(a && b) ? a + b : UNKNOWN;
    case LLVMShl: return by_constant && constant >= 0 && constant < 20 ? a * (1 << constant) : UNKNOWN;
    default: return b ? UNKNOWN : guess_by_fixed(guess, instruction, a);
    }
}

static int64_t guess_intrinsic(Guess *guess, Value call)
{
    static const char *const passes_one_on[] = {"llvm.smin",   "llvm.smax",   "llvm.umin", "llvm.umax",
                                                "llvm.minnum", "llvm.maxnum", "llvm.floor"};
    for (size_t i = 0; i < COUNT_OF(passes_one_on); i++)
        if (calls_intrinsic(call, passes_one_on[i]))
            return guess_choice(guess, call, 0, LLVMGetNumArgOperands(call));
    return calls_intrinsic(call, "llvm.abs") ? guess_operand(guess, call, 0) : UNKNOWN;
}

static int64_t guess_instruction(Guess *guess, Value value)
{
    if (LLVMIsABinaryOperator(value))
        return guess_binary(guess, value);
    switch (opcode_of(value)) {
    case LLVMSExt:
    case LLVMZExt:
    case LLVMTrunc:
    case LLVMFreeze:
    case LLVMSIToFP: /* texture coordinates are often whole numbers, or a half more */
    case LLVMUIToFP:
    case LLVMFPToSI:
    case LLVMFPToUI:
    case LLVMPtrToInt:
    case LLVMIntToPtr: return guess_operand(guess, value, 0);
    case LLVMSelect: return guess_select(guess, value);
    case LLVMPHI: return guess_phi(guess, value);
    case LLVMLoad: return guess_operand(guess, value, 0) == 0 ? 0 : UNKNOWN;
    case LLVMGetElementPtr: {
        int64_t base = guess_operand(guess, value, 0);
        int64_t index = guess_operand(guess, value, 1);
        int64_t size = (int64_t)ir_size_of(guess->gang->ir, LLVMGetGEPSourceElementType(value));
        return base == UNKNOWN || index == UNKNOWN ? UNKNOWN : base + index * size;
    }
    default: return guess_intrinsic(guess, value);
    }
}

static int64_t guess_value(Guess *guess, Value value)
{
    const Shape *shape = gang_shape(guess->gang, value);
    int64_t stride = shape_step(shape, 1);
    bool is_even = true;
    for (unsigned lane = 1; lane < guess->gang->part_lanes; lane++)
        is_even &= shape->leader[lane] == 0 && (uint64_t)shape_step(shape, lane) == (uint64_t)stride * lane;
    if (!is_even)
        stride = shape->classes_in_a_part == 1 ? UNKNOWN
                 : guess->steps++ < MAX_STEPS  ? guess_instruction(guess, value)
                                               : UNKNOWN;
    return stride > MAX_STRIDE || stride < -MAX_STRIDE ? UNKNOWN : stride;
}

bool stride_guess(Gang *gang, Value value, int64_t *stride)
{
    Guess guess = {gang};
    *stride = guess_value(&guess, value);
    return *stride != UNKNOWN;
}

bool stride_is_even(Gang *gang, Value value)
{
    return guess_value(&(Guess){gang, .takes_factors_for_one = true}, value) != UNKNOWN;
}

/* The lanes of `integers` that are not `stride` a lane from lane `anchor`. */
static Value misses_from_first(Gang *gang, Value integers, int64_t stride, unsigned anchor, Value *first)
{
    Ir *ir = gang->ir;
    int64_t steps[MAX_LANES] = {0};
    for (unsigned i = 0; i < gang->part_lanes; i++)
        steps[i] = stride * i;
    *first = ir_binary_int(ir, LLVMSub, ir_extract(ir, integers, anchor), steps[anchor]);
    Value expected = ir_binary(ir, LLVMAdd, ir_splat(ir, *first, gang->part_lanes),
                               ir_int_vector(LLVMTypeOf(*first), steps, gang->part_lanes));
    return ir_compare(ir, LLVMIntNE, integers, expected);
}

static bool is_one_value_a_part(Gang *gang, Value value)
{
    const Shape *shape = gang_shape(gang, value);
    for (unsigned lane = 0; lane < gang->lanes; lane++)
        if (shape->offset[lane] != shape->offset[lane - lane % gang->part_lanes])
            return false;
    return shape->classes_in_a_part == 1;
}

static bool has_narrow_index(Value step)
{
    Value index = operand(step, 1);
    return integer_bits(LLVMTypeOf(is_extension(index) ? operand(index, 0) : index)) <= 32;
}

/* A place in the small memory that `address` points into, which is at hand everywhere; NULL if there is none. */
static Value landmark_of(Ir *ir, Value address)
{
    Value object = NULL;
    shim_underlying_objects(address, &object, 1);
    return is_in_small_memory(ir, address) && !opcode_of(object) ? object : NULL;
}

/* The one whose index differs within a part, if that has up to 32 bits. In small memory as many tell lanes apart. */
static Value varying_step(Gang *gang, Value address)
{
    Value step = gang_varying_step(gang, address, is_one_value_a_part);
    if (!step)
        return NULL;
    return has_narrow_index(step) || (!is_extension(operand(step, 1)) && landmark_of(gang->ir, step)) ? step : NULL;
}

int64_t stride_scale(Gang *gang, Value address)
{
    Value step = varying_step(gang, address);
    return step ? (int64_t)ir_size_of(gang->ir, LLVMGetGEPSourceElementType(step)) : 0;
}

Value stride_index(Gang *gang, Value address) { return operand(varying_step(gang, address), 1); }

bool stride_starts_in_array(Gang *gang, Value address)
{
    Value step = varying_step(gang, address), base = operand(step, 0);
    return LLVMIsInBounds(step) || base == only_object_of(base) ||
           (opcode_of(base) == LLVMGetElementPtr && LLVMIsInBounds(base));
}

static Indexed split_steps(Gang *gang, Value address, unsigned part)
{
    Ir *ir = gang->ir;
    unsigned lane = part * gang->part_lanes;
    Value index = operand(address, 1);
    if (address != varying_step(gang, address)) {
        Indexed inner = split_steps(gang, operand(address, 0), part);
        Type element = LLVMGetGEPSourceElementType(address);
        inner.base = ir_freeze(ir, ir_element(ir, element, inner.base, gang_lane(gang, index, lane)));
        return inner;
    }
    Value narrow = ir_freeze(ir, gang_part(gang, is_extension(index) ? operand(index, 0) : index, part));
    return (Indexed){ir_freeze(ir, gang_lane(gang, operand(address, 0), lane)),
                     ir_resize(ir, narrow, gang_part_type(gang, ir->i32), opcode_of(index) == LLVMSExt),
                     stride_scale(gang, address), opcode_of(index) == LLVMZExt};
}

/* LLVM takes `a[time - start]` apart, which leaves a base far from the array and an index that needs its high bits.
 * This moves those to the base. It changes nothing where the base is near already. */
static void bring_base_near(Gang *gang, Indexed *split, Value landmark)
{
    const int64_t leap = 1 << 30;
    Ir *ir = gang->ir;
    Value near = ir_cast(ir, LLVMPtrToInt, gang_lane(gang, landmark, 0), ir->i64);
    Value distance = ir_binary(ir, LLVMSub, near, ir_cast(ir, LLVMPtrToInt, split->base, ir->i64));
    Value moved = ir_binary_int(ir, LLVMMul, ir_binary_int(ir, LLVMSDiv, distance, leap * split->scale), leap);
    split->base = stride_address(gang, split, moved);
    split->indices =
        ir_binary(ir, LLVMSub, split->indices, ir_splat(ir, ir_resize(ir, moved, ir->i32, true), gang->part_lanes));
}

Indexed stride_split(Gang *gang, Value address, unsigned part)
{
    Indexed split = split_steps(gang, address, part);
    Value step = varying_step(gang, address);
    if (!has_narrow_index(step) && !LLVMIsInBounds(step))
        bring_base_near(gang, &split, landmark_of(gang->ir, step));
    return split;
}

Value stride_address(Gang *gang, const Indexed *address, Value index)
{
    Ir *ir = gang->ir;
    Type element = LLVMArrayType2(ir->i8, (uint64_t)address->scale);
    return ir_element(ir, element, address->base,
                      ir_resize(ir, index, ir_type_like(ir->size, LLVMTypeOf(index)), true));
}

Value stride_lane_address(Gang *gang, const Indexed *address, Value index)
{
    return stride_address(gang, address, ir_resize(gang->ir, index, gang->ir->size, !address->is_unsigned));
}

/* A sum in which either side may be NULL for 0. */
static Value combine(Ir *ir, LLVMOpcode opcode, Value a, Value b)
{
    return !b ? a : !a && opcode == LLVMAdd ? b : ir_binary(ir, opcode, a ? a : ir_int_like(b, 0), b);
}

static Drift drift_of(Gang *gang, Value value, unsigned part, unsigned *steps)
{
    Ir *ir = gang->ir;
    unsigned lane = part * gang->part_lanes;
    if (is_one_value_a_part(gang, value))
        return (Drift){.shift = ir_freeze(ir, gang_lane(gang, value, lane))};
    LLVMOpcode opcode = ++*steps <= MAX_DRIFT_STEPS ? arithmetic_opcode(value) : 0;
    if (opcode == LLVMAdd || opcode == LLVMSub) {
        Drift a = drift_of(gang, operand(value, 0), part, steps), b = drift_of(gang, operand(value, 1), part, steps);
        return (Drift){combine(ir, opcode, a.spread, b.spread), combine(ir, opcode, a.shift, b.shift)};
    }
    for (unsigned side = 0; side < (opcode == LLVMMul ? 2 : opcode == LLVMShl); side++) {
        Value factor = operand(value, !side);
        if (opcode == LLVMShl ? !LLVMIsConstant(factor) : !is_one_value_a_part(gang, factor))
            continue;
        Drift a = drift_of(gang, operand(value, side), part, steps);
        factor = ir_freeze(ir, gang_lane(gang, factor, lane));
        return (Drift){a.spread ? ir_binary(ir, opcode, a.spread, ir_splat(ir, factor, gang->part_lanes)) : NULL,
                       a.shift ? ir_binary(ir, opcode, a.shift, factor) : NULL};
    }
    return (Drift){ir_freeze(ir, gang_part(gang, value, part))};
}

Drift stride_drift(Gang *gang, Value address, const Indexed *split, unsigned part)
{
    Value index = stride_index(gang, address);
    Value narrow = is_extension(index) ? operand(index, 0) : index;
    unsigned steps = 0;
    Drift drift = LLVMTypeOf(narrow) == gang->ir->i32 ? drift_of(gang, narrow, part, &steps) : (Drift){split->indices};
    return (Drift){drift.spread ? drift.spread : ir_int_like(split->indices, 0),
                   drift.shift ? drift.shift : ir_i32(gang->ir, 0)};
}

Value stride_is_clear_of_wrap(Gang *gang, const Indexed *split, Value lowest)
{
    const int64_t margin = MAX_PART_LANES * MAX_STRIDE, least = split->is_unsigned ? 0 : INT32_MIN / 2;
    return ir_compare_int(gang->ir, LLVMIntULT, ir_binary_int(gang->ir, LLVMSub, lowest, least),
                          INT32_MAX - margin - least);
}

Probe stride_probe(Gang *gang, Value address, unsigned part, int64_t stride, unsigned anchor)
{
    Ir *ir = gang->ir;
    int64_t scale = stride_scale(gang, address);
    Value start;
    if (scale && stride % scale == 0) {
        Indexed split = stride_split(gang, address, part);
        Drift drift = stride_drift(gang, address, &split, part);
        Value misses = misses_from_first(gang, drift.spread, stride / scale, anchor, &start);
        start = ir_binary(ir, LLVMAdd, start, drift.shift);
        Value lowest = ir_binary_int(ir, LLVMAdd, start, stride < 0 ? stride / scale * (gang->part_lanes - 1) : 0);
        return (Probe){stride_address(gang, &split, start), misses, stride_is_clear_of_wrap(gang, &split, lowest)};
    }
    Value addresses = ir_freeze(ir, gang_part(gang, address, part));
    Value integers = ir_cast(ir, LLVMPtrToInt, addresses, gang_part_type(gang, ir->size));
    return (Probe){ir_offset(ir, ir_extract(ir, addresses, anchor), -stride * anchor),
                   misses_from_first(gang, integers, stride, anchor, &start), ir_int(ir->i1, 1)};
}
