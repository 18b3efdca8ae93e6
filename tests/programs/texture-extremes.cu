// Coordinates and texels that are not ordinary numbers, very wide textures, pitched memory, and calls of the wrong
// shape.
#include <cmath>

#include "texture.cuh"

enum { COUNT = 1024, SPECIALS = 16 };

__host__ __device__ float special(unsigned i)
{
    const float values[SPECIALS] = {0,     -0.0f,  INFINITY, -INFINITY, NAN,   1e-40f, -1e-40f,   1,
                                    3e38f, 2e-38f, 1e-7f,    -1e-10f,   -5.5f, 3e9f,   100000.3f, -3e9f};
    return values[i % SPECIALS];
}

enum Pattern { SPECIAL, QUARTERS, SCATTERED };

__global__ void sample(cudaTextureObject_t t, Pattern pattern, float *out)
{
    unsigned i = threadIdx.x;
    float2 at = pattern == SPECIAL    ? float2{special(i), special(i / SPECIALS)}
                : pattern == QUARTERS ? float2{i % 32 / 4.0f, (i >> 5) / 4.0f}
                                      : float2{(int)scramble(i) * 0x1p-30f, (int)scramble(~i) * 0x1p-30f};
    out[i] = tex2D<float>(t, at.x, at.y);
}

__global__ void misuse(cudaTextureObject_t t)
{
    printf("%g %g %g %g\n", tex1Dfetch<float>(t, 1), tex1D<float>(t, 1), tex2D<float>(t, 1, 1),
           tex3D<float>(t, 1, 1, 1));
}

static void run(const char *name, const cudaResourceDesc &resource, Pattern pattern, bool is_normalized)
{
    float *out = zeros<float>(8 * COUNT);
    for (int i = 0; i < 8; i++) {
        cudaTextureAddressMode address = (cudaTextureAddressMode)(i / 2);
        cudaTextureDesc modes = {{address, address}, (cudaTextureFilterMode)(i % 2)};
        modes.normalizedCoords = is_normalized;
        sample<<<1, COUNT>>>(texture_of(resource, modes), pattern, out + i * COUNT);
    }
    show(name, (unsigned *)out, 8 * COUNT);
}

int main()
{
    const cudaChannelFormatDesc floats = cudaCreateChannelDesc<float>();
    cudaArray_t array = filled_array(floats, {8, 8, 0});
    run("special coordinates", resource_of(array), SPECIAL, false);
    run("special normalised coordinates", resource_of(array), SPECIAL, true);
    float texels[64];
    for (unsigned i = 0; i < 64; i++)
        texels[i] = special(scramble(i));
    cudaMemcpy2DToArray(array, 0, 0, texels, 32, 32, 8, cudaMemcpyHostToDevice);
    run("special texels", resource_of(array), QUARTERS, false);
    run("pitched", resource_of(noise<float>(16 * 5, 1000), 7, 5, 64), SCATTERED, true);
    for (size_t width : {4097, 8191, 8193, 16385, 65537, 131071}) {
        printf("%zu ", width);
        run("wide", resource_of(filled_array(floats, {width, 3, 0})), SCATTERED, true);
    }

    for (cudaTextureObject_t t : {texture_of(resource_of(noise<float>(4, 100), 4)), 0ULL,
                                  texture_of(resource_of(filled_array(floats, {4, 4, 0}))),
                                  texture_of(resource_of(filled_array(floats, {4, 4, 4})))})
        misuse<<<1, 1>>>(t);
    TRY(cudaDeviceSynchronize());
}
