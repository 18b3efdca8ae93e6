/* tables.c: the numbers that a recipe's steps look up. They are worked out in double precision. */
#include "libs/cufft/recipe.h"

#include <math.h>
#include <stdlib.h>

typedef struct Table {
    struct Table *next;
    _Alignas(16) char bytes[];
} Table;

typedef struct {
    double re, im;
} Complex;

/* Cleared, aligned for any vector, and with room for a pack that starts at the last number. */
static void *allocate(Recipe *recipe, size_t count, size_t size)
{
    enum { ALIGNMENT = 64, PACK_BYTES = 128 };
    Table *table = calloc(1, sizeof *table + ALIGNMENT + count * size + PACK_BYTES);
    if (!table)
        return NULL;
    table->next = recipe->tables;
    recipe->tables = table;
    return __builtin_align_up(&table->bytes[0], ALIGNMENT);
}

static void *allocate_numbers(Recipe *recipe, size_t count)
{
    return allocate(recipe, count, recipe_complex_bytes(recipe));
}

void recipe_destroy(Recipe *recipe)
{
    for (Table *table; (table = recipe->tables); free(table))
        recipe->tables = table->next;
}

static void put(const Recipe *recipe, void *table, size_t index, Complex z)
{
    if (recipe->kind.is_double) {
        ((Complex *)table)[index] = z;
    } else {
        ((float *)table)[2 * index] = (float)z.re;
        ((float *)table)[2 * index + 1] = (float)z.im;
    }
}

/* e^(-2 pi i k / n). Whole quarter turns are taken off as integers, so they are exact and the rest is small. */
static Complex root(uint64_t k, uint64_t n)
{
    k %= n;
    uint64_t quarters = (4 * k + n / 2) / n;
    double angle = (double)(int64_t)(quarters * n - 4 * k) / (double)n * 1.5707963267948966;
    Complex z = {cos(angle), sin(angle)};
    for (; quarters; quarters--)
        z = (Complex){z.im, -z.re};
    return z;
}

/* Entry (row, column) is root (row * row_unit) * (column + first_column). */
static void *make_roots(Recipe *recipe, size_t rows, size_t row_unit, size_t columns, size_t first_column, size_t n)
{
    void *table = allocate_numbers(recipe, rows * columns);
    for (size_t row = 0; table && row < rows; row++)
        for (size_t column = 0; column < columns; column++)
            put(recipe, table, row * columns + column, root(row * row_unit * (column + first_column), n));
    return table;
}

static bool make_fourier(Recipe *recipe, Fourier *fourier)
{
    Level *levels = allocate(recipe, MOST_LEVELS, sizeof *levels);
    uint32_t *places = allocate(recipe, fourier->length, sizeof *places);
    if (!levels || !places)
        return false;
    fourier->levels = levels;
    fourier->places = places;
    for (uint32_t length = fourier->length, placed = 1; length > 1;) {
        uint32_t radix = recipe_first_radix(length), rest = length / radix;
        Level *level = &levels[fourier->level_count++];
        *level = (Level){radix, rest, make_roots(recipe, radix, 1, 1, 1, radix),
                         make_roots(recipe, rest, 1, radix - 1, 1, length)};
        if (!level->roots || !level->twiddles)
            return false;
        for (uint32_t k = placed; k < placed * radix; k++)
            places[k] = places[k - placed] + rest;
        placed *= radix;
        length = rest;
    }
    return true;
}

/* e^(-pi i j^2 / length). The square is taken in two halves, as j may have 40 bits. */
static Complex chirp(uint64_t j, size_t length)
{
    enum { HALF = 1 << 20 };
    size_t turn = 2 * length;
    return root((j * (j / HALF) % turn * HALF + j * (j % HALF)) % turn, turn);
}

/* What the convolution multiplies by, with its division by the padded length. */
static bool fill_chirp_spectrum(const Recipe *recipe, void *table, size_t padded)
{
    size_t length = recipe->kind.length;
    if (recipe->kind.domain != COMPLEX_TO_COMPLEX && length % 2 == 0)
        length /= 2;
    for (size_t j = 0; j < length; j++) {
        Complex z = chirp(j, length), scaled = {z.re / (double)padded, -z.im / (double)padded};
        put(recipe, table, j, scaled);
        put(recipe, table, (padded - j) % padded, scaled);
    }

    Recipe once = recipe_sketch((LineKind){padded, COMPLEX_TO_COMPLEX, recipe->kind.is_double, 1});
    char *buffer = allocate(&once, once.buffer_bytes + once.temporary_bytes, 1);
    bool is_made = buffer && recipe_make_tables(&once);
    Lines line = {table, 0, 2, 1};
    for (uint32_t step = 0; is_made && step < once.step_count; step++)
        recipe_run(&once, step, line, line, 1, buffer + once.buffer_bytes, false, (LibraryPart){0, 1, buffer});
    recipe_destroy(&once);
    return is_made;
}

static void *make_factors(Recipe *recipe, Factors factors, size_t width)
{
    void *table = allocate_numbers(recipe, width);
    if (table && factors == FACTORS_CHIRP_SPECTRUM)
        return fill_chirp_spectrum(recipe, table, width) ? table : NULL;
    for (size_t j = 0; table && j < width; j++)
        put(recipe, table, j,
            factors == FACTORS_CHIRP ? chirp(j, width) : (Complex){factors == FACTORS_DOUBLED && j ? 2 : 1, 0});
    return table;
}

static void *make_untangling(Recipe *recipe, size_t width)
{
    void *table = allocate_numbers(recipe, width / 2 + 1);
    for (size_t k = 0; table && k <= width / 2; k++)
        put(recipe, table, k, root(2 * k + width, 4 * width));
    return table;
}

static bool make_step(Recipe *recipe, Step *step, Factors factors)
{
    size_t lanes = recipe->variant->lanes, height = step->fourier.length, length = height * step->width;
    switch (step->kind) {
    case STEP_MULTIPLY: return step->table = make_factors(recipe, factors, step->width);
    case STEP_UNTANGLE: return step->table = make_untangling(recipe, step->width);
    case STEP_FIRST_COLUMNS:
        step->table = make_roots(recipe, (step->width + lanes - 1) / lanes, lanes, height, 0, length);
        step->lane_table = make_roots(recipe, height, 1, lanes, 0, length);
        return step->table && step->lane_table && make_fourier(recipe, &step->fourier);
    default: return make_fourier(recipe, &step->fourier);
    }
}

bool recipe_make_tables(Recipe *recipe)
{
    for (uint32_t i = 0; i < recipe->step_count; i++)
        if (!make_step(recipe, &recipe->steps[i], recipe->factors[i]))
            return false;
    return true;
}
