// Texture addressing modes, and linear filtering with its 8-bit fixed-point weights.
#include <cstdio>

__global__ void k(cudaTextureObject_t tex, float scale)
{
    for (float x : {-1.25f, -0.25f, 0.f, 0.5f, 0.8f, 1.6f, 3.5f, 3.9f, 4.75f, 9.f})
        printf(" %.2f", tex1D<float>(tex, x * scale));
    printf("\n");
}

int main()
{
    float texels[4] = {256, 512, 2048, 1024};
    cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
    cudaArray_t array;
    cudaMallocArray(&array, &format, 4);
    cudaMemcpy2DToArray(array, 0, 0, texels, 16, 16, 1, cudaMemcpyHostToDevice);
    cudaResourceDesc res = {};
    res.resType = cudaResourceTypeArray;
    res.res.array.array = array;
    const char *modes[] = {"wrap", "clamp", "mirror", "border"};
    for (int normalized : {0, 1})
        for (int linear : {0, 1})
            for (int mode = 0; mode < 4; mode++) {
                if (!normalized && mode % 2 == 0)
                    continue;
                cudaTextureDesc desc = {};
                desc.addressMode[0] = (cudaTextureAddressMode)mode;
                desc.addressMode[1] = cudaAddressModeClamp;
                desc.filterMode = (cudaTextureFilterMode)linear;
                desc.normalizedCoords = normalized;
                cudaTextureObject_t tex;
                cudaCreateTextureObject(&tex, &res, &desc, nullptr);
                printf("%s %s %s:", normalized ? "normalized" : "texel", linear ? "linear" : "point", modes[mode]);
                k<<<1, 1>>>(tex, normalized ? 0.25f : 1.f);
                cudaDeviceSynchronize();
                cudaDestroyTextureObject(tex);
            }
}
