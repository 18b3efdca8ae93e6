/* list.h: growing arrays in an arena. All zeros is an empty list. */
#ifndef WARPCC_LIST_H
#define WARPCC_LIST_H

#include "support/arena.h"

#define LIST(Type)                                                                                                     \
    struct {                                                                                                           \
        Type *items;                                                                                                   \
        size_t count, capacity;                                                                                        \
    }

/* `list` is a pointer, and is evaluated more than once. */
#define LIST_PUSH(arena, list, ...)                                                                                    \
    do {                                                                                                               \
        __typeof__(*(list)->items) pushed_ = (__VA_ARGS__);                                                            \
        (list)->items = (__typeof__((list)->items))list_reserve(arena, (void *)(list)->items, (list)->count,           \
                                                                &(list)->capacity, sizeof *(list)->items);             \
        (list)->items[(list)->count++] = pushed_;                                                                      \
    } while (0)

/* Declares `item` as a copy of each element in turn. The body may push to the list, and visits what it pushes. */
#define FOR_EACH(item, list)                                                                                           \
    for (size_t item##_at = 0, item##_done = 0; !item##_done && item##_at < (list).count; item##_at++)                 \
        for (__typeof__(*(list).items) item = (item##_done = 1, (list).items[item##_at]); item##_done; item##_done = 0)

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Returns storage with room for one more element than `count`. */
void *list_reserve(Arena *arena, void *items, size_t count, size_t *capacity, size_t item_size);

#endif
