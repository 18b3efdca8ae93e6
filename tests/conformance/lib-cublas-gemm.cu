// flags: -lcublas
// cuBLAS on small integers: column-major sgemm with a transpose and padding, axpy, dot and the 1-based isamax.
#include <cstdio>
#include <cublas_v2.h>

template <class T> T *zeros(size_t n)
{
    T *p = nullptr;
    cudaMalloc(&p, n * sizeof(T));
    cudaMemset(p, 0, n * sizeof(T));
    return p;
}

int main()
{
    float h[64];
    for (int i = 0; i < 64; i++)
        h[i] = i * 5 % 13 - 6;
    float *a = zeros<float>(64), *c = zeros<float>(12), alpha = 2, beta = 0, dot;
    cublasHandle_t handle;
    cublasCreate(&handle);
    cublasSetVector(64, 4, h, 1, a, 1);
    cudaMemset(c, 0xff, 48); // beta == 0 must ignore these NaNs
    cublasSgemm(handle, CUBLAS_OP_T, CUBLAS_OP_N, 3, 4, 5, &alpha, a, 6, a + 20, 7, &beta, c, 3);
    cublasSaxpy(handle, 4, &alpha, a, 2, c, 3);
    cublasGetVector(12, 4, c, 1, h, 1);
    for (int i = 0; i < 12; i++)
        printf("%g ", h[i]);
    int top;
    cublasSdot(handle, 12, c, 1, a, 1, &dot);
    cublasIsamax(handle, 12, c, 1, &top);
    printf("\ndot %g, isamax %d\n", dot, top);
    cublasDestroy(handle);
}
