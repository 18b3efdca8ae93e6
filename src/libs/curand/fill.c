#include "libs/curand/fill.h"

#include "libs/curand/poisson.h"

#include <string.h>
#include <warpcc/random_engines.h>

enum { VALUES_WORTH_A_CORE = 16384, STREAMS_WORTH_A_CORE = 64 };

/* A part's scratch memory. Poisson's table follows it. */
typedef struct {
    uint32_t words[2 * TILE_VALUES];
    uint64_t values[TILE_VALUES];
    const Distributions *distributions;
    curandDiscreteDistribution_t table;
} Tile;

static uint64_t least(uint64_t a, uint64_t b) { return a < b ? a : b; }

static LibraryWork work_of(LibraryFunction *function, const Fill *fill)
{
    size_t table_bytes = fill->distribution.shape == SHAPE_POISSON ? poisson_table_bytes(fill->distribution.mean) : 0;
    return (LibraryWork){function, fill, sizeof *fill, library_parts(fill->count, VALUES_WORTH_A_CORE),
                         sizeof(Tile) + table_bytes};
}

static Tile *prepare_tile(const Distribution *distribution, void *scratch)
{
    Tile *tile = scratch;
    tile->distributions = distribution->is_wide ? BEST_VARIANT(distributions, 64) : BEST_VARIANT(distributions, 32);
    tile->table = distribution->shape == SHAPE_POISSON ? poisson_table(distribution->mean, tile + 1) : NULL;
    return tile;
}

/* Makes `count` values of the tile's words, which belong at `index`. Those outside the array are dropped. */
static void deliver(const Fill *fill, Tile *tile, int64_t index, uint64_t count)
{
    size_t size = fill->distribution.is_wide ? 8 : 4, early = index < 0 ? -index : 0;
    size_t first = index + early, kept = least(count - early, fill->count - first);
    char *place = (char *)fill->output + first * size;
    tile->distributions->convert(&fill->distribution, tile->table, tile->words,
                                 kept == count ? place : (void *)tile->values, count);
    if (kept != count)
        memcpy(place, (char *)tile->values + early * size, kept * size);
}

static void start_part(const void *arguments, LibraryPart part)
{
    const Start *start = arguments;
    LibraryRange share = library_share(start->streams.count, 16, part);
    uint64_t rounds = start->turn / start->streams.count, next = start->turn % start->streams.count;
    uint64_t end = share.first + share.count, middle = next < share.first ? share.first : least(next, end);
    if (share.first < middle)
        start->engine->start(&start->streams, share.first, middle, rounds + 1, part.scratch);
    if (middle < end)
        start->engine->start(&start->streams, middle, end, rounds, part.scratch);
}

LibraryWork fill_start(const Start *start)
{
    return (LibraryWork){start_part, start, sizeof *start, library_parts(start->streams.count, STREAMS_WORTH_A_CORE),
                         START_SCRATCH_BYTES};
}

/* Runs `width` neighbouring streams through all their turns, so that their states stay in the cache. Turns are counted
 * from the call's first. */
static void run_streams(const Fill *fill, Tile *tile, uint64_t first_turn, uint32_t stream, uint32_t width)
{
    const Streams *streams = &fill->from.streams;
    uint64_t whole_turns = (fill->used + fill->count) / fill->turn_values;
    uint32_t words = fill->turn_values * source_words(fill->distribution.source);
    for (uint64_t turn = first_turn; turn * fill->turn_values < fill->used + fill->count; turn += streams->count) {
        uint32_t whole = least(width, whole_turns - turn), end = stream + whole;
        bool has_partial = whole < width && (fill->used + fill->count) % fill->turn_values;
        fill->from.engine->draw(streams, stream, end, words, true, tile->words);
        if (has_partial)
            fill->from.engine->draw(streams, end, end + 1, words, false, &tile->words[whole * words]);
        deliver(fill, tile, (int64_t)(turn * fill->turn_values) - fill->used,
                (whole + has_partial) * fill->turn_values);
    }
}

static void pseudorandom_part(const void *arguments, LibraryPart part)
{
    const Fill *fill = arguments;
    Tile *tile = prepare_tile(&fill->distribution, part.scratch);
    uint32_t streams = fill->from.streams.count;
    uint64_t turns = (fill->used + fill->count + fill->turn_values - 1) / fill->turn_values;
    LibraryRange share = library_share(least(turns, streams), 16, part);
    for (uint64_t turn = share.first, end = share.first + share.count; turn < end;) {
        uint32_t stream = (fill->from.turn + turn) % streams;
        uint32_t width = least(least(end - turn, streams - stream), TILE_VALUES / fill->turn_values);
        run_streams(fill, tile, turn, stream, width);
        turn += width;
    }
}

LibraryWork fill_pseudorandom(const Fill *fill) { return work_of(pseudorandom_part, fill); }

#define DRAW_SOBOL(bits, Word)                                                                                         \
    static void draw_sobol##bits(const SobolTable *table, size_t dimension, Word index, size_t count, void *output)    \
    {                                                                                                                  \
        const Word *directions = (const Word *)table->directions + dimension * bits;                                   \
        Word point = ((const Word *)table->constants)[dimension] ^ __warpcc_sobol##bits##_point(directions, index);    \
        for (size_t i = 0; i < count; i++, index++) {                                                                  \
            memcpy((Word *)output + i, &point, sizeof point);                                                          \
            point ^= __warpcc_sobol##bits##_change(directions, index);                                                 \
        }                                                                                                              \
    }

DRAW_SOBOL(32, unsigned)
DRAW_SOBOL(64, unsigned long long)

static void quasirandom_part(const void *arguments, LibraryPart part)
{
    const Fill *fill = arguments;
    Tile *tile = prepare_tile(&fill->distribution, part.scratch);
    uint64_t points = fill->count / fill->dimensions;
    LibraryRange share = library_share(fill->count, 16, part);
    for (uint64_t at = share.first, end = share.first + share.count; at < end;) {
        uint64_t point = at % points, count = least(least(end - at, points - point), TILE_VALUES);
        if (fill->distribution.source == SOURCE_LONG)
            draw_sobol64(fill->table, at / points, fill->first_point + point, count, tile->words);
        else
            draw_sobol32(fill->table, at / points, fill->first_point + point, count, tile->words);
        deliver(fill, tile, (int64_t)at, count);
        at += count;
    }
}

LibraryWork fill_quasirandom(const Fill *fill) { return work_of(quasirandom_part, fill); }
