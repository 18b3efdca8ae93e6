// Surface reads and writes use byte offsets in x; the clamp and zero boundary modes; a texture over the same array.
#include "../common.cuh"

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
