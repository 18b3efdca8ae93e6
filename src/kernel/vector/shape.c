#include "kernel/vector/shape.h"

#include <string.h>

static const int64_t COMPACT_SPAN = 1 << 24;

static uint64_t low_mask(unsigned bits) { return bits < 64 ? (UINT64_C(1) << bits) - 1 : UINT64_MAX; }

static int64_t sign_extend(uint64_t value, unsigned bits)
{
    return bits ? (int64_t)(value << (64 - bits)) >> (64 - bits) : 0;
}

static unsigned trailing_zeros(uint64_t value) { return value ? (unsigned)__builtin_ctzll(value) : 64; }

static unsigned least(unsigned a, unsigned b) { return a < b ? a : b; }

static void set_zero_bits(Shape *shape, unsigned zero_bits)
{
    shape->zero_bits = (uint8_t)least(zero_bits, shape->bits);
}

static bool has_no_base(const Shape *shape) { return shape->bits && shape->zero_bits == shape->bits; }

/* The low bits that are 0 in every lane's value. */
static unsigned known_zeros(const Shapes *shapes, const Shape *shape)
{
    uint64_t all = 0;
    for (unsigned lane = 0; lane < shapes->lanes; lane++)
        all |= (uint64_t)shape->offset[lane];
    return least(shape->zero_bits, trailing_zeros(all));
}

/* Parts lanes whose keys differ. */
static void split(const Shapes *shapes, Shape *shape, const int64_t *keys)
{
    uint8_t next_leader[MAX_LANES] = {0}; /* chains the leaders that come from one old class */
    for (unsigned lane = 0; lane < shapes->lanes; lane++) {
        unsigned leader = shape->leader[lane];
        while (keys[leader] != keys[lane]) {
            if (!next_leader[leader])
                next_leader[leader] = (uint8_t)lane;
            leader = next_leader[leader];
        }
        shape->leader[lane] = (uint8_t)leader;
    }
}

static void split_by_classes(const Shapes *shapes, Shape *shape, const Shape *other)
{
    int64_t keys[MAX_LANES];
    for (unsigned lane = 0; lane < shapes->lanes; lane++) {
        keys[lane] = other->leader[lane];
        if (other->class_count == shapes->lanes)
            shape->leader[lane] = (uint8_t)lane;
    }
    split(shapes, shape, keys);
}

static void split_by_values(const Shapes *shapes, Shape *shape, const Shape *other)
{
    split_by_classes(shapes, shape, other);
    split(shapes, shape, other->offset);
}

/* Splits `result` so that within a class `source` differs only below bit `zero_bits`, and returns those low bits. */
static void split_high_bits(const Shapes *shapes, Shape *result, const Shape *source, unsigned zero_bits, int64_t *low)
{
    int64_t high[MAX_LANES];
    for (unsigned lane = 0; lane < shapes->lanes; lane++) {
        low[lane] = (int64_t)((uint64_t)source->offset[lane] & low_mask(zero_bits));
        high[lane] = source->offset[lane] - low[lane];
    }
    split_by_classes(shapes, result, source);
    split(shapes, result, high);
}

bool shape_never_carries(const Shapes *shapes, const Shape *a)
{
    for (unsigned lane = 0; lane < shapes->lanes && !has_no_base(a); lane++)
        if ((uint64_t)a->offset[lane] > low_mask(a->zero_bits))
            return false;
    return true;
}

bool shape_is_compact(const Shapes *shapes, const Shape *a)
{
    for (unsigned lane = 0; lane < shapes->lanes; lane++)
        if (shape_step(a, lane) > COMPACT_SPAN || shape_step(a, lane) < -COMPACT_SPAN)
            return false;
    return true;
}

/* Each class keeps as its leader's offset only what the base's zero bits leave room for. */
static void normalise(const Shapes *shapes, Shape *shape)
{
    bool widens = shape->widens && shape_is_compact(shapes, shape);
    shape->is_constant = has_no_base(shape);
    for (unsigned lane = shapes->lanes; lane-- > 0;) {
        uint64_t low = (uint64_t)shape->offset[shape->leader[lane]] & low_mask(shape->zero_bits);
        shape->offset[lane] =
            shape->is_constant ? sign_extend((uint64_t)shape->offset[lane], shape->bits)
                               : (int64_t)(low + (uint64_t)sign_extend((uint64_t)shape_step(shape, lane), shape->bits));
        if (shape->is_constant)
            shape->leader[lane] = 0;
    }
    shape->widens = shape->bits == 32 && (widens || shape_never_carries(shapes, shape));
}

static void derive(const Shapes *shapes, Shape *shape)
{
    unsigned width = shapes->part_lanes;
    shape->has_offsets = false;
    shape->class_count = shape->classes_in_a_part = 0;
    for (unsigned part = 0, first = 0; first < shapes->lanes; part++, first += width) {
        bool seen[MAX_LANES] = {0};
        uint16_t classes = 0;
        for (unsigned lane = first; lane < first + width; lane++) {
            shape->has_offsets |= shape_step(shape, lane) != 0;
            shape->class_count += shape->leader[lane] == lane;
            classes += !seen[shape->leader[lane]];
            seen[shape->leader[lane]] = true;
        }
        if (classes > shape->classes_in_a_part)
            shape->classes_in_a_part = classes;
        unsigned twin = 0;
        for (unsigned at = 0; memcmp(shape->leader + at, shape->leader + first, width) != 0 ||
                              memcmp(shape->offset + at, shape->offset + first, width * sizeof(int64_t)) != 0;
             at += width)
            twin++;
        shape->twin[part] = (uint8_t)twin;
    }
}

static bool same(const Shapes *shapes, const Shape *a, const Shape *b)
{
    return a->bits == b->bits && a->zero_bits == b->zero_bits && a->widens == b->widens &&
           memcmp(a->leader, b->leader, shapes->lanes) == 0 &&
           memcmp(a->offset, b->offset, shapes->lanes * sizeof(int64_t)) == 0;
}

static const Shape *intern(Shapes *shapes, Shape *shape)
{
    normalise(shapes, shape);
    uintptr_t hash = shape->bits * 256U + shape->zero_bits;
    for (unsigned lane = 0; lane < shapes->lanes; lane++)
        hash = hash * 31 + shape->leader[lane] + (uintptr_t)shape->offset[lane] * 257;
    for (;; hash += 2) {
        const void *key = (const void *)(hash | 1); /* NOLINT(performance-no-int-to-ptr): never dereferenced */
        Shape *known = map_get(&shapes->interned, key);
        if (!known) {
            derive(shapes, shape);
            known = arena_copy(shapes->arena, shape, sizeof *shape);
            map_put(&shapes->interned, key, known);
        }
        if (same(shapes, known, shape))
            return known;
    }
}

const Shape *shape_uniform(Shapes *shapes, unsigned bits) { return intern(shapes, &(Shape){.bits = (uint8_t)bits}); }

const Shape *shape_varying(Shapes *shapes, unsigned bits)
{
    Shape result = {.bits = (uint8_t)bits};
    for (unsigned lane = 0; lane < shapes->lanes; lane++)
        result.leader[lane] = (uint8_t)lane;
    return intern(shapes, &result);
}

const Shape *shape_constant(Shapes *shapes, unsigned bits, int64_t first, int64_t step)
{
    Shape result = {.bits = (uint8_t)bits, .zero_bits = (uint8_t)bits};
    for (unsigned lane = 0; lane < shapes->lanes; lane++)
        result.offset[lane] = first + lane * step;
    return intern(shapes, &result);
}

static const Shape *generic(Shapes *shapes, unsigned bits, unsigned zero_bits, const Shape *const *operands,
                            unsigned count)
{
    Shape result = {.bits = (uint8_t)bits};
    set_zero_bits(&result, zero_bits);
    for (unsigned i = 0; i < count; i++)
        split_by_values(shapes, &result, operands[i]);
    return intern(shapes, &result);
}

const Shape *shape_generic(Shapes *shapes, unsigned bits, const Shape *const *operands, unsigned count)
{
    return generic(shapes, bits, 0, operands, count);
}

static Shape either(const Shapes *shapes, const Shape *a, const Shape *b)
{
    Shape result = *a;
    int64_t difference[MAX_LANES];
    uint64_t all = 0;
    for (unsigned lane = 0; lane < shapes->lanes; lane++) {
        difference[lane] = (int64_t)((uint64_t)a->offset[lane] - (uint64_t)b->offset[lane]);
        all |= (uint64_t)difference[lane];
    }
    split_by_classes(shapes, &result, b);
    split(shapes, &result, difference);
    set_zero_bits(&result, least(least(a->zero_bits, b->zero_bits), trailing_zeros(all)));
    result.widens = a->widens && b->widens;
    return result;
}

const Shape *shape_either(Shapes *shapes, const Shape *a, const Shape *b)
{
    if (a == b)
        return a;
    Shape result = either(shapes, a, b);
    return intern(shapes, &result);
}

const Shape *shape_whole_parts(Shapes *shapes, const Shape *a)
{
    Shape result = *a;
    int64_t place[MAX_LANES];
    for (unsigned lane = 0; lane < shapes->lanes; lane++)
        place[lane] = a->twin[lane / shapes->part_lanes] * shapes->part_lanes + lane % shapes->part_lanes;
    split(shapes, &result, place);
    return intern(shapes, &result);
}

/* Returns false if the result is undefined. */
static bool fold(LLVMOpcode opcode, unsigned bits, int64_t a, int64_t b, int64_t *result)
{
    uint64_t x = (uint64_t)a & low_mask(bits);
    uint64_t y = (uint64_t)b & low_mask(bits);
    switch (opcode) {
    case LLVMAdd: *result = (int64_t)((uint64_t)a + (uint64_t)b); return true;
    case LLVMSub: *result = (int64_t)((uint64_t)a - (uint64_t)b); return true;
    case LLVMMul: *result = (int64_t)((uint64_t)a * (uint64_t)b); return true;
    case LLVMAnd: *result = a & b; return true;
    case LLVMOr: *result = a | b; return true;
    case LLVMXor: *result = a ^ b; return true;
    case LLVMShl: *result = (int64_t)((uint64_t)a << y % 64); return y < bits;
    case LLVMLShr: *result = (int64_t)(x >> y % 64); return y < bits;
    case LLVMAShr: *result = a >> y % 64; return y < bits;
    case LLVMUDiv: return y && (*result = (int64_t)(x / y), true);
    case LLVMURem: return y && (*result = (int64_t)(x % y), true);
    case LLVMSDiv: return b > 0 && (*result = a / b, true);
    case LLVMSRem: return b > 0 && (*result = a % b, true);
    default: return false;
    }
}

/* Applies the operation to the offsets of each lane. */
static bool fold_lanes(const Shapes *shapes, LLVMOpcode opcode, const int64_t *a, const int64_t *b, Shape *result)
{
    for (unsigned lane = 0; lane < shapes->lanes; lane++)
        if (!fold(opcode, result->bits, a[lane], b[lane], &result->offset[lane]))
            return false;
    return true;
}

static const Shape *bitwise(Shapes *shapes, LLVMOpcode opcode, const Shape *a, const Shape *b)
{
    Shape result = {.bits = a->bits};
    unsigned zero_bits = least(a->zero_bits, b->zero_bits);
    int64_t low_a[MAX_LANES];
    int64_t low_b[MAX_LANES];
    split_high_bits(shapes, &result, a, zero_bits, low_a);
    split_high_bits(shapes, &result, b, zero_bits, low_b);
    fold_lanes(shapes, opcode, low_a, low_b, &result);
    if (opcode == LLVMAnd && b->is_constant) {
        uint64_t kept = 0;
        for (unsigned lane = 0; lane < shapes->lanes; lane++)
            kept |= (uint64_t)b->offset[lane] & ~low_mask(zero_bits);
        zero_bits = trailing_zeros(kept);
    }
    set_zero_bits(&result, zero_bits);
    return intern(shapes, &result);
}

static const Shape *shift_right(Shapes *shapes, const Shape *a, unsigned count)
{
    Shape result = {.bits = a->bits};
    split_high_bits(shapes, &result, a, a->zero_bits, result.offset);
    for (unsigned lane = 0; lane < shapes->lanes; lane++)
        result.offset[lane] >>= count;
    set_zero_bits(&result, a->zero_bits - least(a->zero_bits, count));
    return intern(shapes, &result);
}

const Shape *shape_binary(Shapes *shapes, LLVMOpcode opcode, const Shape *a, const Shape *b, bool no_signed_wrap)
{
    Shape result = {.bits = a->bits, .zero_bits = a->bits, .widens = no_signed_wrap && a->widens && b->widens};
    if (a->is_constant && b->is_constant && fold_lanes(shapes, opcode, a->offset, b->offset, &result))
        return intern(shapes, &result);
    bool by_constant = b->is_constant && !b->has_offsets;
    bool by_valid_count = by_constant && (uint64_t)b->offset[0] < a->bits;
    unsigned zero_bits = 0;
    switch (a->bits ? opcode : 0) {
    case LLVMAnd:
    case LLVMOr:
    case LLVMXor: return bitwise(shapes, opcode, a, b);
    case LLVMLShr:
    case LLVMAShr:
        if (by_valid_count && !a->is_constant)
            return shift_right(shapes, a, (unsigned)b->offset[0]);
        break;
    case LLVMAdd:
    case LLVMSub:
        set_zero_bits(&result, least(a->zero_bits, b->zero_bits));
        split_by_classes(shapes, &result, a);
        split_by_classes(shapes, &result, b);
        fold_lanes(shapes, opcode, a->offset, b->offset, &result);
        return intern(shapes, &result);
    case LLVMMul:
    case LLVMShl:
        if (opcode == LLVMMul ? by_constant : by_valid_count) {
            uint64_t factor = (uint64_t)b->offset[0];
            set_zero_bits(&result, a->zero_bits + (opcode == LLVMMul ? trailing_zeros(factor) : (unsigned)factor));
            split_by_classes(shapes, &result, a);
            fold_lanes(shapes, opcode, a->offset, b->offset, &result);
            return intern(shapes, &result);
        }
        zero_bits = known_zeros(shapes, a) + (opcode == LLVMMul ? known_zeros(shapes, b) : 0);
        break;
    default: break;
    }
    return generic(shapes, a->bits, zero_bits, (const Shape *[]){a, b}, 2);
}

static bool holds(LLVMIntPredicate predicate, int64_t a, int64_t b)
{
    switch (predicate) {
    case LLVMIntEQ: return a == b;
    case LLVMIntNE: return a != b;
    case LLVMIntSLT: return a < b;
    case LLVMIntSLE: return a <= b;
    case LLVMIntSGT: return a > b;
    case LLVMIntSGE: return a >= b;
    case LLVMIntULT: return (uint64_t)a < (uint64_t)b;
    case LLVMIntULE: return (uint64_t)a <= (uint64_t)b;
    case LLVMIntUGT: return (uint64_t)a > (uint64_t)b;
    default: return (uint64_t)a >= (uint64_t)b;
    }
}

/* The high bits decide a comparison unless they are equal, and then the known low bits do. */
const Shape *shape_compare(Shapes *shapes, LLVMIntPredicate predicate, const Shape *a, const Shape *b)
{
    Shape result = {.bits = 1};
    bool is_constant = a->is_constant && b->is_constant;
    int64_t low_a[MAX_LANES];
    int64_t low_b[MAX_LANES];
    int64_t by_low_bits[MAX_LANES];
    unsigned zero_bits = is_constant ? 64 : least(a->zero_bits, b->zero_bits);
    split_high_bits(shapes, &result, a, zero_bits, low_a);
    split_high_bits(shapes, &result, b, zero_bits, low_b);
    for (unsigned lane = 0; lane < shapes->lanes; lane++)
        by_low_bits[lane] = holds(predicate, low_a[lane], low_b[lane]);
    split(shapes, &result, by_low_bits);
    if (is_constant) {
        result.zero_bits = 1;
        memcpy(result.offset, by_low_bits, shapes->lanes * sizeof(int64_t));
    }
    return intern(shapes, &result);
}

const Shape *shape_select(Shapes *shapes, const Shape *condition, const Shape *yes, const Shape *no)
{
    Shape result = either(shapes, yes, no);
    split_by_values(shapes, &result, condition);
    result.widens = false;
    if (condition->is_constant && yes->is_constant && no->is_constant) {
        result.zero_bits = result.bits;
        for (unsigned lane = 0; lane < shapes->lanes; lane++)
            result.offset[lane] = (condition->offset[lane] ? yes : no)->offset[lane];
    }
    return intern(shapes, &result);
}

const Shape *shape_element(Shapes *shapes, const Shape *pointer, const Shape *index, uint64_t element_size)
{
    Shape result = *pointer;
    result.zero_bits = 0;
    result.widens = false;
    split_by_classes(shapes, &result, index);
    for (unsigned lane = 0; lane < shapes->lanes; lane++)
        result.offset[lane] = (int64_t)((uint64_t)pointer->offset[lane] + (uint64_t)index->offset[lane] * element_size);
    return intern(shapes, &result);
}

const Shape *shape_resize(Shapes *shapes, const Shape *a, unsigned bits, Resize how)
{
    if (!a->bits || !bits)
        return shape_generic(shapes, bits, &a, 1);
    Shape result = *a;
    result.bits = (uint8_t)bits;
    result.widens = false;
    set_zero_bits(&result, a->is_constant ? bits : a->zero_bits);
    bool keeps_offsets = how == RESIZE_KEEP_OFFSETS || (how == RESIZE_SIGN && (a->widens || a->is_constant));
    if (!keeps_offsets)
        split_high_bits(shapes, &result, a, a->zero_bits, result.offset);
    return intern(shapes, &result);
}
