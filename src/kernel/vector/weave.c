/* An even count is halved by parting even elements from odd ones. With an odd count, each place in a vector holds a
 * different field in every vector, so blends can sort the fields without moving an element from its place. */
#include "kernel/vector/weave.h"

#include "kernel/vector/window.h"

#include <string.h>

static unsigned width_of(const Value *vectors) { return LLVMGetVectorSize(LLVMTypeOf(vectors[0])); }

/* At each place p, vector i takes what vector i + p * step had there, counting round. */
static void rotate_places(Ir *ir, Value *vectors, unsigned count, unsigned step)
{
    unsigned width = width_of(vectors);
    for (unsigned bit = 1; bit < count && bit < width; bit *= 2) {
        int64_t choice[MAX_PART_LANES];
        Value next[MAX_GROUP_FIELDS];
        for (unsigned place = 0; place < width; place++)
            choice[place] = place % count & bit ? width + place : place;
        for (unsigned i = 0; i < count; i++)
            next[i] = ir_shuffle(ir, vectors[i], vectors[(i + bit * step) % count], choice, width);
        memcpy((void *)vectors, (const void *)next, count * sizeof(Value));
    }
}

static void part_odd(Ir *ir, Value *vectors, unsigned count)
{
    unsigned width = width_of(vectors);
    Value by_first_field[MAX_GROUP_FIELDS] = {0};
    for (unsigned i = 0; i < count; i++)
        by_first_field[i * width % count] = vectors[i];
    rotate_places(ir, by_first_field, count, count - 1);
    for (unsigned field = 0; field < count; field++) {
        int64_t places[MAX_PART_LANES];
        for (unsigned lane = 0; lane < width; lane++)
            places[lane] = (lane * count + field) % width;
        vectors[field] = ir_shuffle(ir, by_first_field[field], NULL, places, width);
    }
}

static void join_odd(Ir *ir, Value *vectors, unsigned count)
{
    unsigned width = width_of(vectors);
    Value by_first_field[MAX_GROUP_FIELDS] = {0};
    for (unsigned field = 0; field < count; field++) {
        int64_t lanes[MAX_PART_LANES];
        for (unsigned lane = 0; lane < width; lane++)
            lanes[(lane * count + field) % width] = lane;
        by_first_field[field] = ir_shuffle(ir, vectors[field], NULL, lanes, width);
    }
    rotate_places(ir, by_first_field, count, 1);
    for (unsigned i = 0; i < count; i++)
        vectors[i] = by_first_field[i * width % count];
}

void weave_apart(Ir *ir, Value *vectors, unsigned count)
{
    if (count % 2) {
        part_odd(ir, vectors, count);
        return;
    }
    unsigned width = width_of(vectors);
    Value halves[2][MAX_GROUP_FIELDS / 2] = {0};
    for (unsigned side = 0; side < 2; side++) {
        int64_t elements[MAX_PART_LANES];
        for (unsigned place = 0; place < width; place++)
            elements[place] = 2 * place + side;
        for (unsigned i = 0; i < count; i += 2)
            halves[side][i / 2] = ir_shuffle(ir, vectors[i], vectors[i + 1], elements, width);
        weave_apart(ir, halves[side], count / 2);
    }
    for (unsigned field = 0; field < count; field++)
        vectors[field] = halves[field % 2][field / 2];
}

void weave_together(Ir *ir, Value *vectors, unsigned count)
{
    if (count % 2) {
        join_odd(ir, vectors, count);
        return;
    }
    unsigned width = width_of(vectors);
    Value halves[2][MAX_GROUP_FIELDS / 2] = {0};
    for (unsigned field = 0; field < count; field++)
        halves[field % 2][field / 2] = vectors[field];
    for (unsigned side = 0; side < 2; side++)
        weave_together(ir, halves[side], count / 2);
    for (unsigned i = 0; i < count; i++) {
        int64_t elements[MAX_PART_LANES];
        for (unsigned place = 0; place < width; place++)
            elements[place] = place % 2 * width + i % 2 * width / 2 + place / 2;
        vectors[i] = ir_shuffle(ir, halves[0][i / 2], halves[1][i / 2], elements, width);
    }
}
