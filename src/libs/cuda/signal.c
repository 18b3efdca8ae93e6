#include "libs/cuda/signal.h"

#include "abi/warpcc_abi.h"
#include "libs/common/library.h"

typedef struct {
    void *word;
    uint64_t value;
    size_t size;
    unsigned flags;
} Signal;

static void write_word(const void *arguments, LibraryPart part)
{
    const Signal *signal = arguments;
    (void)part;
    if (signal->size == sizeof(uint32_t))
        *(_Atomic uint32_t *)signal->word = (uint32_t)signal->value;
    else
        *(_Atomic uint64_t *)signal->word = signal->value;
}

/* A short word is moved to the top, where it wraps as a long one does. */
static bool has_come(const Signal *signal)
{
    bool is_short = signal->size == sizeof(uint32_t);
    unsigned shift = is_short ? 32 : 0;
    uint64_t seen = (is_short ? *(_Atomic uint32_t *)signal->word : *(_Atomic uint64_t *)signal->word) << shift;
    uint64_t value = signal->value << shift;
    switch (signal->flags) {
    case CU_STREAM_WAIT_VALUE_EQ: return seen == value;
    case CU_STREAM_WAIT_VALUE_AND: return seen & value;
    case CU_STREAM_WAIT_VALUE_NOR: return ~(seen | value) >> shift;
    default: return (int64_t)(seen - value) >= 0;
    }
}

static void await_word(const void *arguments, LibraryPart part)
{
    (void)part;
    while (!has_come(arguments))
        __warpcc_waiting();
}

static Status submit(CUstream stream, LibraryFunction *function, Signal signal)
{
    REQUIRE_VALID((uintptr_t)signal.word % signal.size == 0 &&
                  __warpcc_find_allocation(signal.word, &(WarpccAllocation){0}));
    return (Status)library_launch(stream, function, &signal, sizeof signal, 1);
}

Status signal_write(CUstream stream, CUdeviceptr address, uint64_t value, size_t size, unsigned flags)
{
    REQUIRE_VALID(flags <= CU_STREAM_WRITE_VALUE_NO_MEMORY_BARRIER);
    return submit(stream, write_word, (Signal){at(address), value, size});
}

Status signal_await(CUstream stream, CUdeviceptr address, uint64_t value, size_t size, unsigned flags)
{
    REQUIRE(!(flags & CU_STREAM_WAIT_VALUE_FLUSH), CUDA_ERROR_NOT_SUPPORTED);
    REQUIRE_VALID(flags <= CU_STREAM_WAIT_VALUE_NOR);
    return submit(stream, await_word, (Signal){at(address), value, size, flags});
}
