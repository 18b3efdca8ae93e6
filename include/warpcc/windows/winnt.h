/* winnt.h: comes before the system's. For 32 bits, Microsoft's writes a few shifts in x86 assembly, which the device
 * pass refuses. With this macro it writes them in C, and changes nothing else. */
#pragma clang system_header

#pragma push_macro("_MPPC_")
#if defined(__CUDA_ARCH__) && defined(_MSC_VER)
#define _MPPC_
#endif

#include_next <winnt.h>

#pragma pop_macro("_MPPC_")
