/* steps.h: what is done to lines of complex numbers, with vectors.
 *
 * The transform itself knows no shuffles: each lane of a vector belongs to a different line, and a tile of such lines
 * is copied to a buffer, transformed there, and copied out. A line that has too few neighbours is folded into a matrix,
 * whose columns serve as the lines. An inverse step is the forward one with real and imaginary parts exchanged. */
#ifndef WARPCC_CUFFT_STEPS_H
#define WARPCC_CUFFT_STEPS_H

#include "libs/common/library.h"
#include "libs/common/variants.h"

enum { LARGEST_RADIX = 127, MOST_LEVELS = 40 };

/* Lines in memory. Distances count real numbers, and tables are plain arrays of complex ones. */
typedef struct {
    void *start;
    ptrdiff_t line, element;
    ptrdiff_t imaginary; /* from the real part; 0 if there is none */
} Lines;

/* One level of decimation in frequency: blocks of radix * rest elements become `radix` blocks of `rest`. */
typedef struct {
    uint32_t radix, rest;
    const void *roots;    /* of unity, `radix` of them */
    const void *twiddles; /* radix - 1 for each of `rest` */
} Level;

typedef struct {
    uint32_t length, level_count;
    const Level *levels;
    const uint32_t *places; /* where the buffer ends up holding each frequency */
} Fourier;

typedef enum {
    STEP_LINES,          /* transforms whole lines */
    STEP_FIRST_COLUMNS,  /* transforms the `width` columns of each line, twiddles them, and writes them as rows */
    STEP_SECOND_COLUMNS, /* transforms those columns where they are */
    STEP_MULTIPLY,       /* multiplies `width` elements by `table`, and adds zeros up to `padded_width` */
    STEP_UNTANGLE,       /* from the spectrum of `width` pairs of real numbers to that of the numbers, or back */
} StepKind;

/* A step's lines are these, or temporary ones that start at an element of 0 or more. */
enum { SOURCE = -1, TARGET = -2 };

typedef struct {
    StepKind kind;
    int64_t from, to;
    bool is_reversed; /* goes against the direction of the whole */
    Fourier fourier;
    size_t width, padded_width;
    const void *table;
    const void *lane_table; /* a twiddle is the product of one for its tile, in `table`, and one for its lane */
} Step;

typedef struct {
    uint32_t lanes;
    /* There are no more lines than lanes. Parts share the work of each line. The scratch memory is the buffer, of one
     * complex vector for each element of `step->fourier`. */
    void (*run)(const Step *step, Lines from, Lines to, size_t lines, bool is_inverse, LibraryPart part);
} Steps;

DECLARE_VARIANTS(Steps, steps, 32);
DECLARE_VARIANTS(Steps, steps, 64);

#endif
