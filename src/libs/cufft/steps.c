#include "libs/cufft/butterflies.h"

enum { SQUARE_ELEMENTS = LANES / 2, PREFETCHED_ROWS = 12 };

static int lanes_within(size_t count) { return count < LANES ? (int)count : LANES; }

static Real *element_of(Lines lines, size_t line, size_t element)
{
    return (Real *)lines.start + (ptrdiff_t)line * lines.line + (ptrdiff_t)element * lines.element;
}

/* Contiguous lines are moved as squares of real numbers. The last square may overlap the one before. */
static bool moves_in_squares(Lines lines, size_t length)
{
    return lines.element == 2 && lines.imaginary == 1 && length >= SQUARE_ELEMENTS;
}

static size_t square_at(size_t element, size_t length)
{
    return element + SQUARE_ELEMENTS <= length ? element : length - SQUARE_ELEMENTS;
}

static void prefetch_row(Lines lines, size_t element)
{
    FOR_UNROLLED (i, 3)
        __builtin_prefetch(element_of(lines, 0, element + PREFETCHED_ROWS) + i * LANES - i / 2);
}

INLINE void gather(Pack *buffer, size_t length, Lines from, int lanes, bool is_inverse)
{
    if (!moves_in_squares(from, length)) {
        for (size_t j = 0; j < length; j++) {
            prefetch_row(from, j);
            buffer[j] = exchanged_if(is_inverse, load(element_of(from, 0, j), from.line, from.imaginary, lanes));
        }
        return;
    }
    for (size_t next = 0; next < length; next += SQUARE_ELEMENTS) {
        size_t j = square_at(next, length);
        Vector rows[LANES];
        FOR_UNROLLED (lane, LANES)
            rows[lane] = load_vector(element_of(from, lane < lanes ? lane : 0, j));
        transpose(rows);
        FOR_UNROLLED (i, SQUARE_ELEMENTS)
            buffer[j + i] = exchanged_if(is_inverse, (Pack){rows[2 * i], rows[2 * i + 1]});
    }
}

/* Frequency `k` of a transformed buffer. `twiddles` are its tile's, or NULL. */
INLINE Pack result(const Step *step, const Pack *buffer, size_t k, const Real *twiddles, bool is_inverse)
{
    Pack pack = buffer[step->fourier.places[k]];
    if (twiddles)
        pack =
            times(pack, times(broadcast(twiddles, k), load_adjacent((const Real *)step->lane_table + 2 * LANES * k)));
    return exchanged_if(is_inverse, pack);
}

INLINE void scatter(Step step, const Pack *buffer, const Real *twiddles, Lines to, int lanes, bool is_inverse)
{
    size_t length = step.fourier.length;
    if (!moves_in_squares(to, length)) {
        for (size_t k = 0; k < length; k++) {
            prefetch_row(to, k);
            store(element_of(to, 0, k), to.line, to.imaginary, lanes, result(&step, buffer, k, twiddles, is_inverse));
        }
        return;
    }
    for (size_t next = 0; next < length; next += SQUARE_ELEMENTS) {
        size_t k = square_at(next, length);
        Vector rows[LANES];
        FOR_UNROLLED (i, SQUARE_ELEMENTS) {
            Pack pack = result(&step, buffer, k + i, twiddles, is_inverse);
            rows[2 * i] = pack.re;
            rows[2 * i + 1] = pack.im;
        }
        transpose(rows);
        FOR_UNROLLED (lane, LANES)
            if (lane < lanes)
                store_vector(element_of(to, lane, k), rows[lane]);
    }
}

static void transform_tile(const Step *step, Lines from, Lines to, int lanes, const Real *twiddles, bool is_inverse,
                           Pack *buffer)
{
    const Fourier *fourier = &step->fourier;
    if (is_inverse)
        gather(buffer, fourier->length, from, lanes, true);
    else
        gather(buffer, fourier->length, from, lanes, false);
    transform_levels(fourier->levels, fourier->levels + fourier->level_count, buffer, fourier->length);
    if (is_inverse)
        scatter(*step, buffer, twiddles, to, lanes, true);
    else
        scatter(*step, buffer, twiddles, to, lanes, false);
}

/* The rest work on one line. */

static Lines fold(Lines line, size_t first, size_t between_lines, size_t between_elements)
{
    return (Lines){element_of(line, 0, first * between_lines), line.element * (ptrdiff_t)between_lines,
                   line.element * (ptrdiff_t)between_elements, line.imaginary};
}

static void transform_columns(const Step *step, Lines from, Lines to, bool is_inverse, LibraryPart part)
{
    size_t height = step->fourier.length;
    bool is_first = step->kind == STEP_FIRST_COLUMNS;
    LibraryRange share = library_share(step->width, LANES, part);
    for (size_t column = share.first; column < share.first + share.count; column += LANES)
        transform_tile(step, fold(from, column, 1, step->width),
                       is_first ? fold(to, column, height, 1) : fold(to, column, 1, step->width),
                       lanes_within(step->width - column),
                       is_first ? (const Real *)step->table + 2 * (column / LANES) * height : NULL, is_inverse,
                       part.scratch);
}

static Pack factors(const Step *step, size_t first, bool is_inverse)
{
    Pack pack = load_adjacent((const Real *)step->table + 2 * first);
    return is_inverse ? conjugate(pack) : pack;
}

static void multiply(const Step *step, Lines from, Lines to, bool is_inverse, LibraryPart part)
{
    LibraryRange share = library_share(step->padded_width, LANES, part);
    for (size_t j = share.first; j < share.first + share.count; j += LANES) {
        Pack pack = {0};
        if (j < step->width)
            pack = times(load(element_of(from, 0, j), from.element, from.imaginary, lanes_within(step->width - j)),
                         factors(step, j, is_inverse));
        store(element_of(to, 0, j), to.element, to.imaginary, lanes_within(step->padded_width - j), pack);
    }
}

/* Frequencies k and width - k hold the spectra of the even and the odd numbers between them. The table's entry for k is
 * -i e^(-pi i k / width). */
static void untangle(const Step *step, Lines from, Lines to, bool is_inverse, LibraryPart part)
{
    size_t width = step->width;
    if (part.index == 0) {
        const Real *first = from.start;
        Real a = first[0], b = is_inverse ? *element_of(from, 0, width) : first[from.imaginary];
        Real *zero = to.start, *last = element_of(to, 0, width);
        zero[0] = a + b;
        zero[to.imaginary] = is_inverse ? a - b : 0;
        if (!is_inverse) {
            last[0] = a - b;
            last[to.imaginary] = 0;
        }
    }
    Real scale = is_inverse ? 1 : 0.5;
    LibraryRange share = library_share(width / 2, LANES, part);
    for (size_t k = share.first + 1; k <= share.first + share.count; k += LANES) {
        int lanes = lanes_within(width / 2 + 1 - k);
        Pack low = load(element_of(from, 0, k), from.element, from.imaginary, lanes);
        Pack high = conjugate(load(element_of(from, 0, width - k), -from.element, from.imaginary, lanes));
        Pack even = plus(low, high), odd = times(minus(low, high), factors(step, k, is_inverse));
        store(element_of(to, 0, k), to.element, to.imaginary, lanes, scaled(plus(even, odd), scale));
        store(element_of(to, 0, width - k), -to.element, to.imaginary, lanes,
              conjugate(scaled(minus(even, odd), scale)));
    }
}

static void run(const Step *step, Lines from, Lines to, size_t lines, bool is_inverse, LibraryPart part)
{
    is_inverse ^= step->is_reversed;
    if (step->kind == STEP_LINES) {
        transform_tile(step, from, to, (int)lines, NULL, is_inverse, part.scratch);
        return;
    }
    for (size_t line = 0; line < lines; line++) {
        if (step->kind == STEP_MULTIPLY)
            multiply(step, from, to, is_inverse, part);
        else if (step->kind == STEP_UNTANGLE)
            untangle(step, from, to, is_inverse, part);
        else
            transform_columns(step, from, to, is_inverse, part);
        from.start = element_of(from, 1, 0);
        to.start = element_of(to, 1, 0);
    }
}

const Steps VARIANT(steps) = {LANES, run};
