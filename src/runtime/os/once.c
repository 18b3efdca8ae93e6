/* once.c: the part of os.h that is the same on every system. */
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
