/* common.c: the part of os.h that is the same on every system. */
#include "runtime/os/os.h"

uint32_t os_generation = 1;

/* While `initialize` runs, the state is the generation. */
void os_once(_Atomic uint32_t *state, void (*initialize)(void))
{
    const uint32_t done = UINT32_MAX;
    for (uint32_t seen; (seen = atomic_load_explicit(state, memory_order_acquire)) != done;) {
        if (seen != os_generation && atomic_compare_exchange_strong(state, &seen, os_generation)) {
            initialize();
            *state = done;
        } else {
            os_yield();
        }
    }
}

void *os_lonely_address(size_t size)
{
#if UINTPTR_MAX > UINT32_MAX
    static _Atomic uintptr_t used;
    const uintptr_t zone = (uintptr_t)1 << 45, gap = (uintptr_t)1 << 35;
    return (void *)(zone + atomic_fetch_add(&used, round_up(size, gap) + gap) % zone);
#else
    (void)size;
    return NULL;
#endif
}
