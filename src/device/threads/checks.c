/* What --check puts before a plain load or store. */
#include "abi/warpcc_quick_checks.h"

#define DEFINE_CHECKS(size)                                                                                            \
    WarpccOrigin __warpcc_check_quick_read##size(WARPCC_READ)                                                          \
    {                                                                                                                  \
        const ThreadHead *head = (ThreadHead *)thread;                                                                 \
        const View *view = &head->views[access_view(code)];                                                            \
        if (UNLIKELY(!view_holds(view, address, code, size) ||                                                         \
                     !reads_quickly(head, view, address, (uint16_t)code, size)))                                       \
            return __warpcc_check_read##size(thread, address, code, base);                                             \
        return 0;                                                                                                      \
    }                                                                                                                  \
    void __warpcc_check_quick_write##size(WARPCC_WRITE)                                                                \
    {                                                                                                                  \
        ThreadHead *head = (ThreadHead *)thread;                                                                       \
        const View *view = &head->views[access_view(code)];                                                            \
        head->last_write = access_site(code);                                                                          \
        if (UNLIKELY(origin || !view_holds(view, address, code, size) ||                                               \
                     !writes_quickly(head, view, address, (uint16_t)code, size)))                                      \
            __warpcc_check_write##size(thread, address, code, base, value, origin);                                    \
    }
WARPCC_CHECKED_SIZES(DEFINE_CHECKS)
