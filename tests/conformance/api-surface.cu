// Surface reads and writes use byte offsets in x; the clamp and zero boundary modes; a texture over the same array.
#include <cstdio>
#include <vector>

template <class T> T *zeros(size_t n)
{
    T *p = nullptr;
    cudaMalloc(&p, n * sizeof(T));
    cudaMemset(p, 0, n * sizeof(T));
    return p;
}

// Prints the first values, the last value and a hash of a device array of integers.
template <class T> void show(const char *name, const T *d, size_t n)
{
    std::vector<T> v(n);
    cudaError_t e = cudaMemcpy(v.data(), d, n * sizeof(T), cudaMemcpyDeviceToHost);
    unsigned long long h = 0;
    for (T x : v)
        h = (h ^ (h >> 29)) * 1099511628211ull + (unsigned long long)x;
    printf("%s:", name);
    for (size_t i = 0; i < n && i < 8; i++)
        printf(" %lld", (long long)v[i]);
    if (n > 8)
        printf(" ... %lld hash %016llx", (long long)v[n - 1], h);
    printf("%s\n", e ? " (error)" : "");
}

__global__ void write(cudaSurfaceObject_t s)
{
    surf2Dwrite<int>(100 * threadIdx.y + threadIdx.x + 1, s, threadIdx.x * 4, threadIdx.y, cudaBoundaryModeZero);
}

__global__ void read(cudaSurfaceObject_t s, cudaTextureObject_t t, int *out)
{
    int x = (int)threadIdx.x - 1;
    out[x + 1] = surf2Dread<int>(s, x * 4, 1, cudaBoundaryModeZero);
    out[x + 9] = surf2Dread<int>(s, x * 4, 7, cudaBoundaryModeClamp);
    out[x + 17] = tex2D<int>(t, x, 2);
}

int main()
{
    cudaChannelFormatDesc format = cudaCreateChannelDesc<int>();
    cudaArray_t array;
    cudaMallocArray(&array, &format, 5, 3, cudaArraySurfaceLoadStore);
    cudaResourceDesc res = {};
    res.resType = cudaResourceTypeArray;
    res.res.array.array = array;
    cudaSurfaceObject_t s;
    cudaCreateSurfaceObject(&s, &res);
    cudaTextureDesc desc = {};
    cudaTextureObject_t t;
    cudaCreateTextureObject(&t, &res, &desc, nullptr);
    int *out = zeros<int>(24);
    write<<<1, dim3(8, 8)>>>(s);
    read<<<1, 8>>>(s, t, out);
    show("zero", out, 8);
    show("clamp", out + 8, 8);
    show("texture", out + 16, 8);
}
