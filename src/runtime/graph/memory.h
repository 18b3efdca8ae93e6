/* memory.h: memory that a graph allocates. It has one address in every launch, so it is taken when its node is made,
 * and stays until the program has freed it and no graph holds it. */
#ifndef WARPCC_RUNTIME_GRAPH_MEMORY_H
#define WARPCC_RUNTIME_GRAPH_MEMORY_H

#include <driver_types.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct GraphMemory GraphMemory;

/* The program holds the result. NULL when out of memory. */
GraphMemory *graph_memory_create(void **pointer, size_t size, int device);
/* Ends the program's hold, if that has not ended yet. Always succeeds. */
cudaError_t graph_memory_free(GraphMemory *memory);
/* Gives the program its hold again, on memory that a graph holds. Returns false if it had not ended. */
bool graph_memory_renew(GraphMemory *memory);
struct cudaMemAllocNodeParams graph_memory_describe(const GraphMemory *memory);

typedef struct {
    _Atomic uint64_t bytes, most_bytes;
} GraphMemoryAccount;

GraphMemoryAccount *graph_memory_account(int device);
void graph_memory_hold(GraphMemory *memory);
void graph_memory_drop(GraphMemory *memory);

#endif
