#include "runtime/engine/output.h"

#include "runtime/engine/engine.h"
#include "runtime/os/lock.h"
#include "runtime/state/registry.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Where a GPU would overwrite old output, it is written early instead. */
#define MOST_HELD_BYTES (64 * MIB)
#define DELIVERY_TIME (50 * MILLISECONDS)

typedef struct Piece {
    uint64_t serial, turn, block;
    size_t arrival, size;
    OutputChannel channel;
    char text[];
} Piece;

static Lock lock;
static Piece **pieces;
static _Atomic size_t count;
static size_t capacity, held_bytes;
static _Atomic uint64_t last_added_at;

static int compare(const void *a, const void *b)
{
    const Piece *left = *(Piece *const *)a, *right = *(Piece *const *)b;
    if (left->serial != right->serial)
        return left->serial < right->serial ? -1 : 1;
    if (left->turn != right->turn)
        return left->turn < right->turn ? -1 : 1;
    if (left->block != right->block)
        return left->block < right->block ? -1 : 1;
    return left->arrival < right->arrival ? -1 : 1;
}

static void write_text(OutputChannel channel, const char *text, size_t size)
{
    fwrite(text, 1, size, channel == OUTPUT_STDOUT ? stdout : stderr);
}

static void write_held(void)
{
    if (!count)
        return;
    registry_flush_files(); /* What the host has printed comes first. */
    qsort((void *)pieces, count, sizeof *pieces, compare);
    for (size_t i = 0; i < count; i++) {
        write_text(pieces[i]->channel, pieces[i]->text, pieces[i]->size);
        free(pieces[i]);
    }
    fflush(stdout);
    held_bytes = count = 0;
}

static bool make_room(void)
{
    if (count < capacity)
        return true;
    size_t larger = 2 * capacity + 64;
    Piece **moved = (Piece **)realloc((void *)pieces, larger * sizeof *pieces);
    if (moved) {
        pieces = moved;
        capacity = larger;
    }
    return moved;
}

void output_add(const Runner *runner, OutputChannel channel, const char *text, size_t size)
{
    Piece *piece = malloc(sizeof *piece + size);
    last_added_at = os_nanoseconds();
    lock_acquire(&lock);
    if (piece && held_bytes < MOST_HELD_BYTES && make_room()) {
        *piece =
            (Piece){runner->task->root_serial, runner->task->turn, block_number(&runner->block), count, size, channel};
        memcpy(piece->text, text, size);
        pieces[count++] = piece;
        held_bytes += sizeof *piece + size;
    } else {
        write_held();
        write_text(channel, text, size);
        free(piece);
    }
    if (runner->debugger.is_attached)
        write_held();
    lock_release(&lock);
}

void engine_flush_output(void)
{
    if (!count)
        return;
    lock_acquire(&lock);
    write_held();
    lock_release(&lock);
}

void engine_flush_old_output(void)
{
    uint64_t added_at = last_added_at;
    if (os_nanoseconds() - added_at >= DELIVERY_TIME)
        engine_flush_output();
}

void engine_abandon_output(void) { count = 0; }
