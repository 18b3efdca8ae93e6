#include "runtime/engine/turn.h"

#include "runtime/os/lock.h"

typedef struct Place {
    _Atomic uint32_t is_served;
    struct Place *next;
} Place;

static Lock lock;
static bool is_taken;
static Place *first, *last;

void turn_take(void)
{
    Place place = {0};
    lock_acquire(&lock);
    place.is_served = !is_taken;
    if (is_taken)
        last = *(first ? &last->next : &first) = &place;
    is_taken = true;
    lock_release(&lock);
    while (!place.is_served) // NOLINT(clang-analyzer-core.StackAddressEscape): turn_give_up unlinks it
        os_sleep_on(&place.is_served, false, 0);
}

void turn_give_up(void)
{
    lock_acquire(&lock);
    Place *next = first;
    is_taken = next;
    first = next ? next->next : NULL;
    lock_release(&lock);
    if (next) {
        next->is_served = true;
        os_wake(&next->is_served);
    }
}
