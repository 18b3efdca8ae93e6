/* openblas_dll.c: on Windows, adapts the OpenBLAS that is found when the program runs. MSYS2, conda, vcpkg and
 * OpenBLAS's own releases each have a DLL, and one DLL serves MinGW's programs and Microsoft's alike. */
#include "libs/cublas/cpu/blas.h"

#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

#ifdef _WIN64
#define BITS "64"
#else
#define BITS "32"
#endif

static HMODULE library;

static BOOL CALLBACK load(INIT_ONCE *once, void *argument, void **result)
{
    (void)once, (void)argument, (void)result;
    library = LoadLibraryA("libopenblas.dll");
    if (!library)
        library = LoadLibraryA("openblas.dll");
    if (library)
        ((void (*)(int))blas_find("openblas_set_num_threads"))(1);
    else
        fputs("warpcc: error: cuBLAS needs OpenBLAS, and none could be loaded\n"
              "help: put a " BITS "-bit libopenblas.dll or openblas.dll beside the program, or on PATH\n",
              stderr);
    return TRUE;
}

bool blas_is_present(void)
{
    static INIT_ONCE once = INIT_ONCE_STATIC_INIT;
    InitOnceExecuteOnce(&once, load, NULL, NULL);
    return library;
}

void *blas_find(const char *name)
{
    void *function = (void *)GetProcAddress(library, name);
    if (!function) {
        fputs("warpcc: error: OpenBLAS's DLL lacks ", stderr); /* MinGW's fprintf is not in Microsoft's libraries */
        fputs(name, stderr);
        fputs("\nhelp: use a recent one, with CBLAS and LAPACK\n", stderr);
        abort();
    }
    return function;
}

void blas_enter(void *buffer) { (void)buffer; }

void blas_leave(void) {}
