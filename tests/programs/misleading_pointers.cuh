// Pointers that seem to belong to another array than the one that they lead to.
#include "../common.cuh"

template <int size> __device__ int one[size];
template <int size> __device__ int other[size];

// `check` uses an array through a pointer that lies `shift` elements into it, and returns 1 for a wrong result.
template <int size> int check_misleading_pointers(int (*check)(int *array, int shift))
{
    int *variables[2];
    cudaGetSymbolAddress((void **)&variables[0], one<size>);
    cudaGetSymbolAddress((void **)&variables[1], other<size>);
    int wrong = check(variables[0], size) + check(variables[1], size);

    alignas(4096) static int registered[size];
    for (int half = 0; half < size; half += size / 2)
        cudaHostRegister(registered + half, size / 2 * sizeof(int), cudaHostRegisterMapped);
    wrong += check(registered, size / 2);
    zeros<int>(size);
    wrong += check(zeros<int>(size), -size / 2);
    printf("%d wrong\n", wrong);
    return wrong;
}
