/* copy.h: turns the arguments of copies and fills into checked work, for streams and for graphs. */
#ifndef WARPCC_RUNTIME_COPY_H
#define WARPCC_RUNTIME_COPY_H

#include "runtime/api/api.h"

/* Every copy in the API is a case of the 3D one. */
typedef struct cudaMemcpy3DParms Copy;

typedef struct {
    Work work; /* WORK_NOTHING if it covers no bytes */
    enum cudaMemoryType to_type, from_type;
    bool is_synchronous; /* either side is */
} CheckedTransfer;

Copy copy_rows(void *to, size_t to_pitch, const void *from, size_t from_pitch, size_t width, size_t height,
               enum cudaMemcpyKind kind);
Copy copy_linear(void *to, const void *from, size_t size, enum cudaMemcpyKind kind);
cudaError_t copy_to_symbol(Copy *copy, const void *symbol, const void *from, size_t size, size_t offset,
                           enum cudaMemcpyKind kind);
cudaError_t copy_from_symbol(Copy *copy, void *to, const void *symbol, size_t size, size_t offset,
                             enum cudaMemcpyKind kind);

cudaError_t copy_check(CheckedTransfer *checked, const Copy *copy);
/* `pattern` is repeated every four bytes of a row. */
cudaError_t copy_check_fill(CheckedTransfer *checked, struct cudaPitchedPtr to, uint32_t pattern,
                            struct cudaExtent extent);

#endif
