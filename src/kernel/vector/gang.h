/* gang.h: the state of writing a gang's code from one thread's, and how its values and masks are held.
 *
 * A value whose lanes fall into few classes is one scalar a class: the value of the class's first lane, whether or not
 * that lane is on. Any other is a tuple of native-width vectors, its parts, among which twins are one vector.
 * Code runs only while some lane of its mask is on, so a uniform operation needs no guard. */
#ifndef WARPCC_GANG_H
#define WARPCC_GANG_H

#include "kernel/vector/analysis.h"
#include "kernel/vector/apart.h"
#include "kernel/vector/variant.h"

typedef struct {
    Value parts[MAX_PARTS];
    bool is_full; /* known while compiling */
} Mask;

typedef struct {
    Value *scalars; /* by leader, if the value is held as scalars */
    Value *wide; /* beside them, sign-extended without the wrap of lanes that are off; NULL if that changes nothing */
    Value *parts;
} Held;

typedef struct {
    Value access;
    const char *cost;
} SlowAccess;

typedef struct {
    Compilation *c;
    Ir *ir;
    Arena *arena;
    const Cpu *cpu;
    Analysis *analysis;
    unsigned lanes, part_lanes, part_count;
    Map held;                      /* from the thread's values; code that is written twice replaces its entries */
    Map grouped;                   /* from the current block's accesses that are made together to their Group */
    LIST(struct Stream *) streams; /* of the current block, as prefetch.c knows them */
    Map serial_loops;              /* see serial.h */
    Mask mask;
    bool has_barriers;
    unsigned unrolled_loops;
    /* Rivals share a launch, in which either all additions of floats to an array are deferred or none is. */
    bool is_rival, defers_floats;
    Apart apart;
    bool may_take_turns;             /* see turns.h; the kernel then has no other cause to yield */
    Value absent_lanes, absent_from; /* variables of absentees.c; NULL if the kernel needs none */
    uint64_t frame_bytes;            /* taken so far */
    uint32_t allocation_limit_gib;
    LIST(SlowAccess) slow_accesses;
} Gang;

static inline const Shape *gang_shape(Gang *gang, Value value) { return analysis_shape(gang->analysis, value); }
static inline Type gang_part_type(const Gang *gang, Type element) { return LLVMVectorType(element, gang->part_lanes); }
bool gang_holds_scalars(Gang *gang, Value value);
/* Starts a new, empty entry for `value`, of the kind that its shape calls for. */
Held *gang_define(Gang *gang, Value value);
void gang_define_uniform(Gang *gang, Value value, Value scalar);
/* From one scalar for each leader, whichever way the value is held. */
void gang_define_by_class(Gang *gang, Value value, const Value *scalars);
/* From an array with an element for each lane, of which a uniform value has the first. */
void gang_define_from_array(Gang *gang, Value value, Value array);

/* A place in the gang's frame, which still holds what the same gang of the worker's last block left there. */
Value gang_remember(Gang *gang, Type type);

/* The variant will be used only while every allocation is smaller than this. */
void gang_limit_allocations(Gang *gang, uint64_t gib);

Value gang_lane(Gang *gang, Value value, unsigned lane);
/* Of a 32-bit value whose shape widens, as 64 bits. */
Value gang_wide_lane(Gang *gang, Value value, unsigned lane);
Value gang_part(Gang *gang, Value value, unsigned part);
/* The part as a scalar if its lanes all agree, for the operands that LLVM lets be either. */
Value gang_part_or_scalar(Gang *gang, Value value, unsigned part);

/* The one computation, of those that lead to `address`, whose index is not fixed; NULL if there is not just one. */
Value gang_varying_step(Gang *gang, Value address, bool (*is_fixed)(Gang *gang, Value value));

/* A value made ready for reading at a lane that only the running program knows. */
typedef struct {
    Type type;
    Value uniform, array;
    /* If these are set, the value is an address, and the array holds the narrow indices that lead there from `base`. */
    Value base, step;
} Spilled;

Spilled gang_spill(Gang *gang, Value value);
Value gang_read_spilled(Gang *gang, const Spilled *spilled, Value lane);
Value gang_lane_array(Gang *gang, Type element);
Value gang_lane_array_at(Gang *gang, Value array, Value lane);
void gang_set_in_array(Gang *gang, Value array, Value lane, Value value);
Value gang_part_of_array(Gang *gang, Value array, Type element, unsigned part);

Mask mask_constant(Gang *gang, bool on);
/* The lanes of `mask` in which `condition`, a value of the thread's, holds. */
Mask mask_where(Gang *gang, const Mask *mask, Value condition);
Value mask_any(Gang *gang, const Mask *mask);
Value mask_all(Gang *gang, const Mask *mask);
/* An integer with a bit for each lane. */
Value mask_bits(Gang *gang, const Mask *mask);
Value vector_any(Ir *ir, Value booleans);

/* Runs its body for each lane that is on, in order. */
typedef struct {
    Value lane;
    IrFor counted;
    Value remaining; /* NULL under a full mask */
} LaneLoop;

LaneLoop gang_for_lanes(Gang *gang);
void gang_end_for_lanes(Gang *gang, const LaneLoop *loop);

/* Each of these writes one of the thread's instructions for the gang, and has the file of its name. */
void widen_arithmetic(Gang *gang, Value instruction);
void widen_access(Gang *gang, Value access);
void widen_atomic(Gang *gang, Value atomic);
void widen_call(Gang *gang, Value call);
/* Writes all the thread's blocks. `waiting` is the set of loops that yield on each trip. */
void widen_control(Gang *gang, const Map *waiting);

#endif
