/* show.h: the programs here print what each call returns, so that the same source can be recorded on a GPU. */
#ifndef TESTS_SHOW_H
#define TESTS_SHOW_H

#include <cuda.h>
#include <stdio.h>
#include <stdlib.h>

static inline const char *name_of(CUresult status)
{
    const char *name = "?";
    cuGetErrorName(status, &name);
    return name;
}

static inline void must(CUresult status, const char *call)
{
    if (status == CUDA_SUCCESS)
        return;
    printf("FAILED: %s: %s\n", call, name_of(status));
    exit(EXIT_FAILURE);
}

#define SHOW(...) printf("%s: %s\n", #__VA_ARGS__, name_of(__VA_ARGS__))
#define MUST(...) must(__VA_ARGS__, #__VA_ARGS__)

static inline void show_words(const char *title, CUdeviceptr address, size_t count)
{
    printf("%s:", title);
    for (size_t i = 0; i < count; i++) {
        unsigned word = 0;
        MUST(cuMemcpyDtoH(&word, address + i * sizeof word, sizeof word));
        printf(" %x", word);
    }
    putchar('\n');
}

static inline CUresult launch(CUfunction function, unsigned blocks, unsigned threads, void **arguments)
{
    return cuLaunchKernel(function, blocks, 1, 1, threads, 1, 1, 0, NULL, arguments, NULL);
}

#endif
