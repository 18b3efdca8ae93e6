/* recipe.h: the steps that transform lines of one length, with their tables. */
#ifndef WARPCC_CUFFT_RECIPE_H
#define WARPCC_CUFFT_RECIPE_H

#include "libs/cufft/steps.h"

typedef enum { COMPLEX_TO_COMPLEX, REAL_TO_COMPLEX, COMPLEX_TO_REAL } Domain;

typedef struct {
    size_t length;
    Domain domain;
    bool is_double;
    size_t neighbours; /* how many lines lie at even distances */
    bool is_crosswise; /* and those distances are the short ones */
} LineKind;

typedef enum {
    FACTORS_ONES,
    FACTORS_DOUBLED, /* 1 and then 2s: each frequency stands for its opposite too, as only real parts are kept */
    FACTORS_CHIRP,
    FACTORS_CHIRP_SPECTRUM,
} Factors;

enum { MOST_STEPS = 8 };

/* Real lines of even length are read and written as half as many complex numbers. */
typedef struct {
    LineKind kind;
    const Steps *variant;
    Step steps[MOST_STEPS];
    Factors factors[MOST_STEPS]; /* for those that multiply */
    uint32_t step_count;
    uint32_t tile_lines;    /* how many lines the steps take at once */
    size_t temporary_bytes; /* for each of them */
    size_t buffer_bytes;
    struct Table *tables;
} Recipe;

static inline size_t recipe_complex_bytes(const Recipe *recipe) { return recipe->kind.is_double ? 16 : 8; }
/* 0 if `length` has no small factor. */
uint32_t recipe_first_radix(size_t length);

/* Chooses the steps, and so the sizes. It allocates nothing. */
Recipe recipe_sketch(LineKind kind);
/* False if memory is short. The recipe must be destroyed either way. */
bool recipe_make_tables(Recipe *recipe);
void recipe_destroy(Recipe *recipe);

/* Runs one step. `temporary` has room for `lines`, and `part.scratch` is the buffer. */
void recipe_run(const Recipe *recipe, uint32_t step, Lines source, Lines target, size_t lines, void *temporary,
                bool is_inverse, LibraryPart part);

#endif
