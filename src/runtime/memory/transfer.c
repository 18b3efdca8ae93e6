#include "runtime/memory/transfer.h"

#include "runtime/os/os.h"

#include <string.h>

static void fill(char *to, size_t size, uint32_t pattern)
{
    if (pattern == (pattern & 0xff) * 0x01010101U) {
        memset(to, (int)(pattern & 0xff), size);
        return;
    }
    size_t at = 0;
    for (; size - at >= sizeof pattern; at += sizeof pattern)
        memcpy(to + at, &pattern, sizeof pattern);
    memcpy(to + at, &pattern, size - at);
}

static char *row_start(const Box *box, size_t row, size_t height)
{
    return box->start + row / height * box->slice + row % height * box->pitch;
}

void transfer_run(const Transfer *transfer, size_t first, size_t end)
{
    size_t width = transfer->extent.width, height = transfer->extent.height;
    while (first < end) {
        size_t row = first / width, column = first % width;
        size_t size = least(width - column, end - first);
        char *to = row_start(&transfer->to, row, height) + column;
        if (transfer->from.start)
            memmove(to, row_start(&transfer->from, row, height) + column, size);
        else
            fill(to, size, transfer->pattern);
        first += size;
    }
}
