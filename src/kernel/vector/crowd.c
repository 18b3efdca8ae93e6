#include "kernel/vector/crowd.h"

#include "kernel/vector/premises.h"

/* The lanes that pass a test have values within this distance of each other; 0 if it says no such thing. */
static uint64_t window_of(Analysis *analysis, Comparison test)
{
    int64_t limit;
    if (test.predicate == LLVMIntEQ && shape_is_uniform(analysis_shape(analysis, test.right)))
        return 1;
    bool is_small = constant_of(test.right, &limit) && limit > 0 && limit < INT8_MAX;
    return test.predicate == LLVMIntULT && is_small ? (uint64_t)limit : 0;
}

static bool parts(Analysis *analysis, Comparison test, unsigned a, unsigned b)
{
    const Shape *shape = analysis_shape(analysis, test.left);
    uint64_t window = window_of(analysis, test);
    if (!window || shape->bits < 8 || shape->leader[a] != shape->leader[b])
        return false;
    uint64_t all = UINT64_MAX >> (64 - shape->bits), distance = (uint64_t)shape->offset[b] - (uint64_t)shape->offset[a];
    return (distance & all) >= window && ((0 - distance) & all) >= window;
}

unsigned crowd_at(Analysis *analysis, const Node *node)
{
    Comparisons tests = premises_of(analysis, node);
    unsigned lanes = analysis->shapes->lanes, most = 0;
    for (unsigned first = 0; first < lanes - most; first++) {
        unsigned count = 0;
        for (unsigned lane = first; lane < lanes; lane++) {
            bool is_parted = false;
            FOR_EACH (test, tests)
                is_parted = is_parted || parts(analysis, test, first, lane);
            count += !is_parted;
        }
        most = count > most ? count : most;
    }
    return most;
}
