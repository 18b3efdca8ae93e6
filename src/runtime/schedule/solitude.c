#include "runtime/schedule/solitude.h"

#include "runtime/os/cpu.h"
#include "runtime/os/os.h"

static _Alignas(CPU_SHARING_BYTES) _Atomic uint32_t launches;
static _Alignas(CPU_SHARING_BYTES) _Atomic uint32_t solitaries;

/* Each side writes its count and then reads the other's, so at least one sees the other. A first launch has nobody to
 * tell, and is spared the fence. */
void solitude_add_launch(void)
{
    if (atomic_load_explicit(&launches, memory_order_relaxed))
        launches++;
    else
        atomic_store_explicit(&launches, 1, memory_order_relaxed);
}

void solitude_remove_launch(void)
{
    atomic_store_explicit(&launches, atomic_load_explicit(&launches, memory_order_relaxed) - 1, memory_order_release);
}

void solitude_respect(void)
{
    while (launches > 1 && solitaries)
        os_yield();
}

bool solitude_enter(void)
{
    if (launches > 1)
        return false;
    solitaries++;
    if (launches == 1)
        return true;
    solitude_leave();
    return false;
}

void solitude_leave(void) { solitaries--; }
