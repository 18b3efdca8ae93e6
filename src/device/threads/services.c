/* services.c: what kernels ask of the runtime: printing, the heap, failing, and where a pointer points. */
#include "lane.h"

int LIBRARY(vprintf)(const char *format, const void *arguments) { return __warpcc_printf(format, arguments); }
void *LIBRARY(malloc)(size_t size) { return __warpcc_malloc(size); }
void LIBRARY(free)(void *pointer) { __warpcc_free(pointer); }

_Noreturn void LIBRARY(__assertfail)(const char *condition, const char *file, uint32_t line, const char *function,
                                     size_t character_size)
{
    (void)character_size;
    __warpcc_assert_failed(condition, file, line, function, __warpcc_register(WARPCC_THREAD_RANK));
    __warpcc_exit();
}

_Noreturn void LIBRARY(__assert_fail)(const char *condition, const char *file, uint32_t line, const char *function)
{
    LIBRARY(__assertfail)(condition, file, line, function, sizeof(char));
}

_Noreturn void NVVM(exit)(void) { __warpcc_exit(); }

bool NVVM(isspacep_shared)(const void *pointer) { return __warpcc_is_shared(pointer); }
bool NVVM(isspacep_global)(const void *pointer) { return __warpcc_address_space(pointer) == WARPCC_SPACE_GLOBAL; }
bool NVVM(isspacep_const)(const void *pointer) { return __warpcc_address_space(pointer) == WARPCC_SPACE_CONSTANT; }
bool NVVM(isspacep_local)(const void *pointer) { return __warpcc_address_space(pointer) == WARPCC_SPACE_LOCAL; }
