#include "runtime/memory/transfer.h"

#include "runtime/os/cpu.h"
#include "runtime/os/os.h"
#include "runtime/state/settings.h"

#include <string.h>

/* So much does not stay in a cache anyway, and writing past the cache saves reading what is overwritten. The C library
 * does the same, but sees only the parts. */
#define LEAST_STREAMED_BYTES (48 * MIB)

typedef uint32_t Line __attribute__((vector_size(64)));

/* A fill starts at a whole element of its pattern. */
static void write_plainly(char *to, const char *from, uint32_t pattern, size_t size)
{
    if (from) {
        memmove(to, from, size);
    } else if (pattern == (pattern & 0xff) * 0x01010101U) {
        memset(to, (int)(pattern & 0xff), size);
    } else {
        size_t at = 0;
        for (; size - at >= sizeof pattern; at += sizeof pattern)
            memcpy(to + at, &pattern, sizeof pattern);
        memcpy(to + at, &pattern, size - at);
    }
}

__attribute__((always_inline)) static inline void write_past_cache(char *to, const char *from, uint32_t pattern,
                                                                   size_t size)
{
    size_t at = least(-(uintptr_t)to % sizeof(Line), size);
    write_plainly(to, from, pattern, at);
    Line line = (Line){0} + pattern;
    for (; size - at >= sizeof line; at += sizeof line) {
        if (from)
            memcpy(&line, from + at, sizeof line);
        __builtin_nontemporal_store(line, (Line *)(to + at));
    }
    write_plainly(to + at, from ? from + at : NULL, pattern, size - at);
}

/* With one store for each line, a copy is a little faster. */
CPU_AVX512_CODE static void write_whole_lines(char *to, const char *from, uint32_t pattern, size_t size)
{
    write_past_cache(to, from, pattern, size);
}

char *transfer_row(const Box *box, size_t row, size_t height)
{
    return box->start + row / height * box->slice + row % height * box->pitch;
}

void transfer_run(const Transfer *transfer, size_t first, size_t end)
{
    size_t width = transfer->extent.width, height = transfer->extent.height;
    bool streams = transfer_bytes(transfer) >= LEAST_STREAMED_BYTES && width >= KIB;
    while (first < end) {
        size_t row = first / width, column = first % width;
        size_t size = least(width - column, end - first);
        char *to = transfer_row(&transfer->to, row, height) + column;
        const char *from = transfer->from.start ? transfer_row(&transfer->from, row, height) + column : NULL;
        if (streams && settings()->cpu_level >= WARPCC_CPU_AVX512)
            write_whole_lines(to, from, transfer->pattern, size);
        else
            (streams ? write_past_cache : write_plainly)(to, from, transfer->pattern, size);
        first += size;
    }
    if (streams) /* such stores are not ordered with the release of a lock */
        atomic_thread_fence(memory_order_seq_cst);
}
