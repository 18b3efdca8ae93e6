#include <cstdio>

extern __device__ int counter;
extern __constant__ int factors[2];
extern __managed__ int total;

__device__ int rotate(int value);
__global__ void count(int by);
int secret_of_library();

template <class T> __global__ void fill(T *out, T value) { out[threadIdx.x] = value; }
