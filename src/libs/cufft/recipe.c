/* A length with small prime factors is transformed whole, or folded into two passes over columns (Bailey's four steps).
 * Any other becomes a convolution of such a length (Bluestein). */
#include "libs/cufft/recipe.h"

#include <math.h>

enum { CACHED_BUFFER_BYTES = 512 << 10, SHORTEST_FOLDED = 128, VECTOR_BYTES = 64 };

/* Powers of two become 8s and 4s, which cost the least. */
uint32_t recipe_first_radix(size_t length)
{
    if (length % 2 == 0)
        return length % 8 == 0 && __builtin_ctzll(length) != 4 ? 8 : length % 4 == 0 ? 4 : 2;
    for (uint32_t radix = 3; radix <= LARGEST_RADIX; radix += 2)
        if (length % radix == 0)
            return radix;
    return 0;
}

static bool has_small_factors(size_t length)
{
    while (length > 1 && recipe_first_radix(length))
        length /= recipe_first_radix(length);
    return length == 1;
}

static size_t convolution_length(size_t length)
{
    size_t best = SIZE_MAX;
    for (size_t odd = 1; odd <= 9; odd += 2) {
        size_t candidate = odd;
        while (candidate < 2 * length - 1)
            candidate *= 2;
        best = candidate < best ? candidate : best;
    }
    return best;
}

/* The height of the squarest matrix, or 1 to keep lines whole. */
static size_t fold_height(const Recipe *recipe, size_t length, bool is_crosswise)
{
    size_t lanes = recipe->variant->lanes, buffer_bytes = length * lanes * recipe_complex_bytes(recipe);
    bool fits = buffer_bytes <= (is_crosswise ? 8 : 1) * (size_t)CACHED_BUFFER_BYTES;
    if (length < SHORTEST_FOLDED || (fits && 2 * recipe->kind.neighbours > lanes))
        return 1;
    size_t height = (size_t)sqrt((double)length);
    while (length % height)
        height--;
    return height;
}

static int64_t add_temporary(Recipe *recipe, size_t length)
{
    size_t start = recipe->temporary_bytes / recipe_complex_bytes(recipe);
    /* An odd number of cache lines keeps neighbouring lines out of each other's sets. */
    recipe->temporary_bytes +=
        ((length * recipe_complex_bytes(recipe) + VECTOR_BYTES - 1) / VECTOR_BYTES | 1) * VECTOR_BYTES;
    return (int64_t)start;
}

static void add(Recipe *recipe, Step step)
{
    size_t buffer_bytes = step.fourier.length * (size_t)recipe->variant->lanes * recipe_complex_bytes(recipe);
    if (buffer_bytes > recipe->buffer_bytes)
        recipe->buffer_bytes = buffer_bytes;
    if (step.kind == STEP_LINES)
        recipe->tile_lines = recipe->variant->lanes;
    recipe->steps[recipe->step_count++] = step;
}

static void add_multiplication(Recipe *recipe, int64_t from, int64_t to, size_t width, size_t padded_width,
                               Factors factors)
{
    recipe->factors[recipe->step_count] = factors;
    add(recipe, (Step){STEP_MULTIPLY, from, to, .width = width, .padded_width = padded_width});
}

static void add_smooth(Recipe *recipe, int64_t from, int64_t to, size_t length, bool is_reversed, int64_t *spare)
{
    size_t height = fold_height(recipe, length, recipe->kind.is_crosswise && from == SOURCE), width = length / height;
    if (height == 1) {
        add(recipe, (Step){STEP_LINES, from, to, is_reversed, {length}});
        return;
    }
    if (*spare < 0)
        *spare = add_temporary(recipe, length);
    add(recipe, (Step){STEP_FIRST_COLUMNS, from, *spare, is_reversed, {height}, width});
    add(recipe, (Step){STEP_SECOND_COLUMNS, *spare, to, is_reversed, {width}, height});
}

static void add_complex(Recipe *recipe, int64_t from, int64_t to, size_t length)
{
    int64_t spare = -1;
    if (has_small_factors(length)) {
        add_smooth(recipe, from, to, length, false, &spare);
        return;
    }
    size_t padded = convolution_length(length);
    int64_t line = add_temporary(recipe, padded);
    add_multiplication(recipe, from, line, length, padded, FACTORS_CHIRP);
    add_smooth(recipe, line, line, padded, false, &spare);
    add_multiplication(recipe, line, line, padded, padded, FACTORS_CHIRP_SPECTRUM);
    add_smooth(recipe, line, line, padded, true, &spare);
    add_multiplication(recipe, line, to, length, length, FACTORS_CHIRP);
}

Recipe recipe_sketch(LineKind kind)
{
    Recipe recipe = {kind, kind.is_double ? BEST_VARIANT(steps, 64) : BEST_VARIANT(steps, 32), .tile_lines = 1};
    size_t length = kind.length, half = length / 2;
    if (kind.domain == COMPLEX_TO_COMPLEX) {
        add_complex(&recipe, SOURCE, TARGET, length);
    } else if (kind.domain == REAL_TO_COMPLEX && length % 2 == 0) {
        add_complex(&recipe, SOURCE, TARGET, half);
        add(&recipe, (Step){STEP_UNTANGLE, TARGET, TARGET, .width = half});
    } else if (length % 2 == 0) {
        int64_t line = add_temporary(&recipe, half);
        add(&recipe, (Step){STEP_UNTANGLE, SOURCE, line, .width = half});
        add_complex(&recipe, line, TARGET, half);
    } else if (kind.domain == REAL_TO_COMPLEX) {
        int64_t line = add_temporary(&recipe, length);
        add_complex(&recipe, SOURCE, line, length);
        add_multiplication(&recipe, line, TARGET, half + 1, half + 1, FACTORS_ONES);
    } else {
        int64_t line = add_temporary(&recipe, length);
        add_multiplication(&recipe, SOURCE, line, half + 1, length, FACTORS_DOUBLED);
        add_complex(&recipe, line, TARGET, length);
    }
    return recipe;
}

void recipe_run(const Recipe *recipe, uint32_t step, Lines source, Lines target, size_t lines, void *temporary,
                bool is_inverse, LibraryPart part)
{
    const Step *chosen = &recipe->steps[step];
    Lines ends[2];
    for (int end = 0; end < 2; end++) {
        int64_t place = end ? chosen->to : chosen->from;
        ends[end] = place == SOURCE ? source : target;
        if (place >= 0)
            ends[end] = (Lines){(char *)temporary + place * recipe_complex_bytes(recipe),
                                (ptrdiff_t)(2 * recipe->temporary_bytes / recipe_complex_bytes(recipe)), 2, 1};
    }
    recipe->variant->run(chosen, ends[0], ends[1], lines, is_inverse, part);
}
