// Surfaces of every shape, with accesses narrower and wider than an element, in each boundary mode.
// vectorised: all
#include "texture.cuh"

enum Shape { LINE, PLANE, BOX, LINES, PLANES, CUBE, CUBES };
enum { COUNT = 256 };

template <class T>
__device__ void access(bool writes, T *value, Shape shape, cudaSurfaceObject_t s, int x, int y, int z,
                       cudaSurfaceBoundaryMode mode)
{
#define ACCESS(name, ...) writes ? name##write(*value, s, __VA_ARGS__, mode) : name##read(value, s, __VA_ARGS__, mode)
    switch (shape) {
    case LINE: return ACCESS(surf1D, x);
    case PLANE: return ACCESS(surf2D, x, y);
    case BOX: return ACCESS(surf3D, x, y, z);
    case LINES: return ACCESS(surf1DLayered, x, z);
    case PLANES: return ACCESS(surf2DLayered, x, y, z);
    case CUBE: return ACCESS(surfCubemap, x, y, z);
    case CUBES: return ACCESS(surfCubemapLayered, x, y, z);
    }
}

// Writes run in one thread, since several may land on one element.
template <class T>
__global__ void visit(bool writes, T *values, Shape shape, cudaSurfaceObject_t s, cudaSurfaceBoundaryMode mode)
{
    for (int i = threadIdx.x; i < COUNT; i += blockDim.x) {
        unsigned r = scramble(i);
        int x = ((int)(r % (40 / sizeof(T))) - 1) * (int)sizeof(T);
        access(writes, &values[i], shape, s, x, (int)(r >> 8 & 7) - 1, (int)(r >> 16 & 7) - 1, mode);
    }
}

template <class T> void run(const char *name)
{
    const cudaExtent sizes[] = {{5, 0, 0}, {5, 3, 0}, {5, 3, 4}, {5, 0, 4}, {5, 3, 4}, {5, 5, 6}, {5, 5, 12}};
    const unsigned flags[] = {0, 0, 0, 1, 1, 4, 5};
    for (int shape = LINE; shape <= CUBES; shape++)
        for (cudaSurfaceBoundaryMode mode : {cudaBoundaryModeZero, cudaBoundaryModeClamp}) {
            cudaArray_t array = filled_array(cudaCreateChannelDesc<int>(), sizes[shape], flags[shape] | 2);
            T *read = zeros<T>(COUNT), *written = (T *)noise<unsigned char>(COUNT * sizeof(T), 251);
            visit<<<1, 64>>>(false, read, (Shape)shape, surface_of(array), mode);
            visit<<<1, 1>>>(true, written, (Shape)shape, surface_of(array), mode);
            printf("%s, shape %d, mode %d\n", name, shape, mode);
            show("  read", (unsigned char *)read, COUNT * sizeof(T));
            show("  written", array);
        }
}

__global__ void stray(cudaSurfaceObject_t s, int x) { surf2Dwrite(1, s, x, 0); }

int main()
{
    run<unsigned char>("bytes");
    run<float>("floats");
    run<ushort4>("four shorts");
    run<int4>("four ints");
    cudaSurfaceObject_t surface = surface_of(filled_array(cudaCreateChannelDesc<int>(), {5, 3, 0}, 2));
    for (int x : {16, 20}) {
        stray<<<1, 1>>>(surface, x);
        TRY(cudaDeviceSynchronize());
    }
}
