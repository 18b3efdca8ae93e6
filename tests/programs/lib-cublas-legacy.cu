// flags: -lcublas
// The legacy interface: letters for options, scalars by value, results returned, and statuses asked for afterwards.
// A GPU also prints a line that starts with " ** On entry to" for the bad letter, which the recording leaves out.
#include <cstdio>
#include <cublas.h>

static void print(const char *name, const float *device)
{
    float values[4];
    cublasGetVector(4, sizeof(float), device, 1, values, 1);
    printf("%s: %g %g %g %g, status %d\n", name, values[0], values[1], values[2], values[3], cublasGetError());
}

int main()
{
    const float host[] = {1, 2, -7, 4};
    float *a, *c;
    printf("init %d\n", cublasInit());
    printf("empty allocation %d\n", cublasAlloc(0, sizeof(float), (void **)&a));
    cublasAlloc(4, sizeof(float), (void **)&a);
    cublasAlloc(4, sizeof(float), (void **)&c);
    cublasSetVector(4, sizeof(float), host, 1, a, 1);
    cublasSgemm('n', 'T', 2, 2, 2, 2, a, 2, a, 2, 0, c, 2);
    print("gemm", c);
    cublasSgemm('x', 'T', 2, 2, 2, 2, a, 2, a, 2, 0, c, 2);
    print("bad letter", c);
    cublasStrmm('R', 'u', 'N', 'n', 2, 2, -1, a, 2, c, 2);
    print("trmm", c);
    cublasCscal(2, make_cuComplex(0, 1), (cuComplex *)c, 1);
    print("scal", c);
    cuComplex product = cublasCdotc(2, (cuComplex *)a, 1, (cuComplex *)c, 1);
    printf("amax %d, asum %g, dotc %g %g\n", cublasIsamax(4, a, 1), cublasSasum(4, a, 1), product.x, product.y);
    cuComplex first = {3, 0}, sine;
    float cosine;
    cublasCrotg(&first, make_cuComplex(4, 0), &cosine, &sine);
    printf("rotg %.3f %.3f %.3f\n", first.x, cosine, sine.x);
    return cublasFree(a) || cublasFree(c) || cublasShutdown();
}
