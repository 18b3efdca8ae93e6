// Which texture and surface objects can be made, what they say of themselves, and views of a part or another format.
#include "texture.cuh"

static cudaError_t attempt(const cudaResourceDesc &resource, const cudaTextureDesc &modes = {},
                           const cudaResourceViewDesc *view = nullptr)
{
    cudaTextureObject_t object;
    cudaError_t error = cudaCreateTextureObject(&object, &resource, &modes, view);
    return error ? error : cudaDestroyTextureObject(object);
}

static cudaError_t attempt_view(const cudaResourceDesc &resource, cudaResourceViewDesc view)
{
    return attempt(resource, {}, &view);
}

static cudaError_t attempt_surface(const cudaResourceDesc &resource)
{
    cudaSurfaceObject_t object;
    cudaError_t error = cudaCreateSurfaceObject(&object, &resource);
    return error ? error : cudaDestroySurfaceObject(object);
}

__global__ void look(cudaTextureObject_t view, int *out)
{
    // NOLINTNEXTLINE(bugprone-integer-division)
    out[threadIdx.x] = tex2DLayeredLod<int>(view, 0.3f, 0.6f, threadIdx.x % 4, threadIdx.x / 4);
}

int main()
{
    float *memory = zeros<float>(4096), host[4];
    cudaArray_t array = filled_array(cudaCreateChannelDesc<float>(), {4, 4, 0});
    cudaTextureDesc linear = {{}, cudaFilterModeLinear}, scaled = {{}, {}, cudaReadModeNormalizedFloat};
    TRY(attempt(resource_of(memory, 4096)));
    TRY(attempt(resource_of(memory, 0)));
    TRY(attempt(resource_of(memory, 8192)));
    TRY(attempt(resource_of(memory + 1, 16)));
    TRY(attempt(resource_of(memory + 8, 16)));
    TRY(attempt(resource_of(memory + 128, 16)));
    TRY(attempt(resource_of(host, 4)));
    TRY(attempt(resource_of((float *)nullptr, 4)));
    TRY(attempt(resource_of((float3 *)memory, 4)));
    TRY(attempt(resource_of(memory, 4, 4, 32)));
    TRY(attempt(resource_of(memory, 4, 4, 16)));
    TRY(attempt(resource_of(memory, 16, 4, 32)));
    TRY(attempt(resource_of(memory, 4, 0, 32)));
    TRY(attempt(resource_of(memory + 8, 4, 4, 32)));
    TRY(attempt(resource_of((cudaArray_t) nullptr)));
    TRY(attempt(resource_of((cudaMipmappedArray_t) nullptr)));
    TRY(attempt(resource_of((int *)memory, 4), linear));
    TRY(attempt(resource_of((short *)memory, 4, 4, 32), linear));
    TRY(attempt(resource_of((int *)memory, 4), scaled));
    TRY(attempt(resource_of(array), scaled));
    TRY(attempt_surface(resource_of(array)));
    TRY(attempt_surface(resource_of(memory, 16)));
    TRY(attempt_surface(resource_of((cudaArray_t) nullptr)));
    TRY(cudaDestroyTextureObject(0));
    TRY(cudaDestroySurfaceObject(0));
    TRY(attempt_view(resource_of(array), {cudaResViewFormatUnsignedChar4, 4, 4}));
    TRY(attempt_view(resource_of(array), {cudaResViewFormatFloat2, 4, 4}));
    TRY(attempt_view(resource_of(array), {cudaResViewFormatNone, 4, 4}));
    TRY(attempt_view(resource_of(array), {cudaResViewFormatFloat1, 2, 4}));
    TRY(attempt_view(resource_of(memory, 16), {cudaResViewFormatFloat1, 16}));

    cudaMipmappedArray_t mipmap;
    cudaChannelFormatDesc format = cudaCreateChannelDesc<uchar4>();
    cudaMallocMipmappedArray(&mipmap, &format, {16, 16, 5}, 5, cudaArrayLayered);
    for (unsigned i = 0; i < 5; i++) {
        cudaGetMipmappedArrayLevel(&array, mipmap, i);
        fill(array, i);
    }
    cudaTextureDesc modes = {{cudaAddressModeMirror, cudaAddressModeBorder}};
    modes.normalizedCoords = 1;
    modes.maxMipmapLevelClamp = 8;
    cudaResourceViewDesc view = {cudaResViewFormatSignedInt1, 16, 16, 5, 1, 2, 2, 3};
    cudaTextureObject_t object = texture_of(resource_of(mipmap), modes, &view);
    cudaResourceDesc resource = {};
    modes = {};
    view = {};
    TRY(cudaGetTextureObjectResourceDesc(&resource, object));
    TRY(cudaGetTextureObjectTextureDesc(&modes, object));
    TRY(cudaGetTextureObjectResourceViewDesc(&view, object));
    printf("%d %d %g %d %u\n", resource.res.mipmap.mipmap == mipmap, modes.addressMode[1], modes.maxMipmapLevelClamp,
           view.format, view.lastLayer);
    TRY(cudaGetTextureObjectResourceViewDesc(&view, texture_of(resource_of(array))));
    TRY(cudaGetSurfaceObjectResourceDesc(&resource, surface_of(array)));
    printf("%d\n", resource.res.array.array == array);
    int *out = zeros<int>(16);
    look<<<1, 16>>>(object, out);
    show("view", out, 8);
    show("view", out + 8, 8);
}
