/* shape.h: how a value varies across the lanes of a gang.
 *
 * The lanes fall into classes. The lanes of a class share a base that only the running program knows, and each adds a
 * constant: value(lane) = base(class) + offset[lane], wrapping as the type does. That one form says "uniform" (one
 * class, no offsets), "contiguous" (one class, rising offsets), "the same along a row or down a column" (a class for
 * each) and "anything" (a class for each lane). Knowing a base's low zero bits carries it through masks and shifts.
 *
 * Sound, not exact: a class for each lane is always a correct answer, only a slower one.
 * Shapes are interned, so equal ones have one address. */
#ifndef WARPCC_SHAPE_H
#define WARPCC_SHAPE_H

#include "kernel/ir/inspect.h"
#include "support/map.h"

enum { MAX_LANES = 256, MAX_PARTS = 32 };

typedef struct {
    uint8_t bits;      /* of the integer or pointer; 0 for other types, which have no offsets */
    uint8_t zero_bits; /* the low bits that are 0 in every base; if that is all, the offsets are the values */
    /* For 32 bits: no lane wraps as a signed number, so the offsets still hold after sign extension. */
    bool widens;
    uint8_t leader[MAX_LANES]; /* the first lane of each lane's class */
    int64_t offset[MAX_LANES];

    /* Derived. A part is as many neighbouring lanes as one vector holds. */
    bool is_constant, has_offsets;
    uint16_t class_count, classes_in_a_part;
    uint8_t twin[MAX_PARTS]; /* the first part whose lanes hold the same values */
} Shape;

typedef struct {
    Arena *arena;
    unsigned lanes, part_lanes;
    Map interned;
} Shapes;

/* Up to this many classes in a part, scalar work on each beats vector work. */
static inline unsigned shapes_few_classes(const Shapes *shapes) { return (shapes->part_lanes + 3) / 4; }
static inline bool shape_is_uniform(const Shape *shape) { return shape->class_count == 1 && !shape->has_offsets; }
/* value(lane) - value(its leader) */
static inline int64_t shape_step(const Shape *shape, unsigned lane)
{
    return (int64_t)((uint64_t)shape->offset[lane] - (uint64_t)shape->offset[shape->leader[lane]]);
}

const Shape *shape_uniform(Shapes *shapes, unsigned bits);
const Shape *shape_varying(Shapes *shapes, unsigned bits);
/* value(lane) = first + lane * step */
const Shape *shape_constant(Shapes *shapes, unsigned bits, int64_t first, int64_t step);
/* Of any pure function of the operands: lanes that agree in all of them agree in the result. */
const Shape *shape_generic(Shapes *shapes, unsigned bits, const Shape *const *operands, unsigned count);
/* Holds for a value that is `a` in all lanes or `b` in all lanes. */
const Shape *shape_either(Shapes *shapes, const Shape *a, const Shape *b);
/* Lanes may share a class only with lanes at the same place in other parts. */
const Shape *shape_whole_parts(Shapes *shapes, const Shape *a);

/* `no_signed_wrap` is the instruction's promise. */
const Shape *shape_binary(Shapes *shapes, LLVMOpcode opcode, const Shape *a, const Shape *b, bool no_signed_wrap);
const Shape *shape_compare(Shapes *shapes, LLVMIntPredicate predicate, const Shape *a, const Shape *b);
const Shape *shape_select(Shapes *shapes, const Shape *condition, const Shape *yes, const Shape *no);
const Shape *shape_element(Shapes *shapes, const Shape *pointer, const Shape *index, uint64_t element_size);

typedef enum {
    RESIZE_ZERO,
    RESIZE_SIGN,
    RESIZE_KEEP_OFFSETS, /* a truncation, or an extension known not to wrap inside a class */
} Resize;

const Shape *shape_resize(Shapes *shapes, const Shape *a, unsigned bits, Resize how);
/* Whether zero extension keeps the classes whole. */
bool shape_never_carries(const Shapes *shapes, const Shape *a);
/* Whether the offsets inside each class are near enough to each other to matter as addresses. */
bool shape_is_compact(const Shapes *shapes, const Shape *a);

#endif
