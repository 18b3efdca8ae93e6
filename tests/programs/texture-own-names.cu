// Since CUDA 12 a program may have its own `texture` and `surface`.
// dialect: its own `texture` and `surface`
#include <cassert>

#include "texture.cuh"

class texture
{
  public:
    __device__ float value(float u) const { return tex1Dfetch<float>(object, (int)u); }
    cudaTextureObject_t object;
};

namespace scene
{
struct surface {
    texture colour;
};
} // namespace scene

using namespace scene;

__global__ void shade(surface s, float *out) { *out = s.colour.value(1); }

int main()
{
    float *texels;
    cudaMallocManaged(&texels, 2 * sizeof(float));
    texels[1] = 7;
    shade<<<1, 1>>>({{texture_of(resource_of(texels, 2))}}, texels);
    cudaDeviceSynchronize();
    assert(texels[0] == 7);
}
