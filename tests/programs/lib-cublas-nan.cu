// Where the largest and the least element are found when some are NaN.
// flags: -lcublas
#include "../common.cuh"

#include <cmath>
#include <cublas_v2.h>

template <class T, class Find> void search(const char *name, cublasHandle_t handle, Find find)
{
    printf("%s:", name);
    for (int n : {5, 1000, 300000}) {
        T *x = managed<T>(n);
        for (int stride : {n, 2, 1}) {
            for (int first : {0, 1, n - 1}) {
                for (int i = 0; i < n; i++)
                    x[i] = i >= first && (i - first) % stride == 0 ? NAN : (T)(scramble(i) % 100000) - 50000;
                int position = -1;
                EXPECT(find(handle, n, x, 1, &position) == CUBLAS_STATUS_SUCCESS);
                printf(" %d", position);
            }
        }
        printf(";");
    }
    printf("\n");
}

int main()
{
    cublasHandle_t handle;
    EXPECT(cublasCreate(&handle) == CUBLAS_STATUS_SUCCESS);
    search<float>("Isamax", handle, cublasIsamax);
    search<float>("Isamin", handle, cublasIsamin);
    search<double>("Idamax", handle, cublasIdamax);
    search<double>("Idamin", handle, cublasIdamin);
}
