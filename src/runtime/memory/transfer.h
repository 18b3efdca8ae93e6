/* transfer.h: a copy or a fill of a box of bytes, which can be done in any number of parts. */
#ifndef WARPCC_RUNTIME_TRANSFER_H
#define WARPCC_RUNTIME_TRANSFER_H

#include <driver_types.h>
#include <stdint.h>

typedef struct {
    char *start;
    size_t pitch, slice; /* bytes from one row, and from one layer, to the next */
} Box;

typedef struct {
    Box to, from;             /* `from.start` is NULL for a fill */
    struct cudaExtent extent; /* its width counts bytes */
    uint32_t pattern;         /* what a fill repeats along each row */
} Transfer;

static inline size_t transfer_bytes(const Transfer *transfer)
{
    return transfer->extent.width * transfer->extent.height * transfer->extent.depth;
}

/* Rows are counted on through the layers, each of which has `height` of them. */
char *transfer_row(const Box *box, size_t row, size_t height);
/* Does the bytes from `first` up to `end`, counted row after row. */
void transfer_run(const Transfer *transfer, size_t first, size_t end);

#endif
