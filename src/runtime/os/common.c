/* common.c: the part of os.h that is the same on every system. */
#include "runtime/os/os.h"

void os_once(_Atomic uint32_t *state, void (*initialize)(void))
{
    enum { FRESH, RUNNING, DONE };
    while (atomic_load_explicit(state, memory_order_acquire) != DONE) {
        uint32_t fresh = FRESH;
        if (atomic_compare_exchange_strong(state, &fresh, RUNNING)) {
            initialize();
            *state = DONE;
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
