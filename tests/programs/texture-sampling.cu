// Every texture call on every format, in every address and filter mode. Each line is a hash of exact results.
// A GPU's answers are recorded for cubes, and otherwise for coordinates that count texels. With normalised ones, each
// inlined call must agree with its Lod twin, which takes the general path that texture-extremes.cu pins down.
// vectorised: all
#include <cassert>

#include "texture.cuh"

enum Call {
    FETCH,
    LINE,
    PLANE,
    BOX,
    LINES,
    PLANES,
    CUBE,
    CUBES,
    GATHER,
    LEVEL,
    BOX_LEVEL,
    CUBE_LEVEL,
    GRADIENT,
    CALLS
};
enum { COUNT = 512 };

static const struct {
    const char *name;
    cudaExtent size;
    unsigned flags, levels;
} shapes[CALLS] = {
    {"fetch"},
    {"1D", {7, 0, 0}},
    {"2D", {7, 5, 0}},
    {"3D", {7, 5, 3}},
    {"1D layered", {7, 0, 3}, cudaArrayLayered},
    {"2D layered", {7, 5, 3}, cudaArrayLayered},
    {"cube", {4, 4, 6}, cudaArrayCubemap},
    {"cube layered", {4, 4, 12}, cudaArrayCubemap | cudaArrayLayered},
    {"gather", {7, 5, 0}, cudaArrayTextureGather},
    {"2D level", {13, 9, 0}, 0, 4},
    {"3D level", {9, 8, 5}, 0, 3},
    {"cube level", {8, 8, 6}, cudaArrayCubemap, 3},
    {"2D gradient", {16, 16, 0}, 0, 5},
};

// From -1.5 to 2.5 times `scale`. Half of them are multiples of 1/16, so that many lie on edges.
__device__ float coordinate(unsigned seed, float scale)
{
    unsigned bits = scramble(seed);
    return ((int)(bits & (bits >> 31 ? 0xfc000 : 0xfffff)) - 0x60000) * 0x1p-18f * scale;
}

template <class T> __device__ T sample(Call call, cudaTextureObject_t t, unsigned i, float scale)
{
    float x = coordinate(3 * i, scale), y = coordinate(3 * i + 1, scale), z = coordinate(3 * i + 2, scale);
    int layer = (int)(i % 5) - 1;
    float level = (float)((int)(i % 97) - 9) / 21, change = (float)(1 << i % 6) / 32;
    // A GPU divides by the largest part of a direction only roughly, so that is a power of two here.
    float parts[3] = {(float)((int)(scramble(i) % 129) - 64) / 64, (float)((int)(scramble(~i) % 129) - 64) / 64,
                      i & 1 ? 1.0f : -1.0f};
    float3 d = {parts[i % 3], parts[(i + 1) % 3], parts[(i + 2) % 3]};
    switch (call) {
    case FETCH: return tex1Dfetch<T>(t, (int)(i % 70) - 3);
    case LINE: return tex1D<T>(t, x);
    case PLANE: return tex2D<T>(t, x, y);
    case BOX: return tex3D<T>(t, x, y, z);
    case LINES: return tex1DLayered<T>(t, x, layer);
    case PLANES: return tex2DLayered<T>(t, x, y, layer);
    case CUBE: return texCubemap<T>(t, d.x, d.y, d.z);
    case CUBES: return texCubemapLayered<T>(t, d.x, d.y, d.z, layer);
    case LEVEL: return tex2DLod<T>(t, x, y, level);
    case BOX_LEVEL: return tex3DLod<T>(t, x, y, z, level);
    case CUBE_LEVEL: return texCubemapLod<T>(t, d.x, d.y, d.z, level);
    case GRADIENT: return tex2DGrad<T>(t, x, y, {change, 0}, {0, change / 4});
    default:
        if constexpr (sizeof(T) == 16)
            return tex2Dgather<T>(t, x, y, i % 4);
        return {};
    }
}

template <class T> __device__ T sample_twin(Call call, cudaTextureObject_t t, unsigned i)
{
    float x = coordinate(3 * i, 1), y = coordinate(3 * i + 1, 1), z = coordinate(3 * i + 2, 1);
    int layer = (int)(i % 5) - 1;
    return call == LINE    ? tex1DLod<T>(t, x, 0)
           : call == PLANE ? tex2DLod<T>(t, x, y, 0)
           : call == BOX   ? tex3DLod<T>(t, x, y, z, 0)
           : call == LINES ? tex1DLayeredLod<T>(t, x, layer, 0)
                           : tex2DLayeredLod<T>(t, x, y, layer, 0);
}

template <class T> __global__ void sample_all(Call call, bool is_twin, cudaTextureObject_t t, float scale, T *out)
{
    unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
    out[i] = is_twin ? sample_twin<T>(call, t, i) : sample<T>(call, t, i, scale);
}

static cudaResourceDesc resource_for(Call call, cudaChannelFormatDesc format)
{
    if (call == FETCH) {
        size_t bytes;
        cudaMemcpy3DParms copy = whole_copy(filled_array(format, {64, 0, 0}), &bytes);
        cudaMemcpy2DFromArray(copy.srcPtr.ptr, bytes, copy.dstArray, 0, 0, bytes, 1, cudaMemcpyDefault);
        cudaResourceDesc resource = resource_of((char *)copy.srcPtr.ptr, bytes);
        resource.res.linear.desc = format;
        return resource;
    }
    if (!shapes[call].levels)
        return resource_of(filled_array(format, shapes[call].size, shapes[call].flags));
    cudaMipmappedArray_t mipmap;
    cudaMallocMipmappedArray(&mipmap, &format, shapes[call].size, shapes[call].levels, shapes[call].flags);
    for (unsigned i = 0; i < shapes[call].levels; i++) {
        cudaArray_t level;
        cudaGetMipmappedArrayLevel(&level, mipmap, i);
        fill(level, i);
    }
    return resource_of(mipmap);
}

template <class T>
unsigned hash_of(Call call, const cudaResourceDesc &resource, cudaTextureDesc modes, bool is_twin = false)
{
    static T *out = zeros<T>(COUNT);
    unsigned words[COUNT * sizeof(T) / 4], hash = 0;
    for (int address = 0; address < 5; address++) {
        for (int axis = 0; axis < 3; axis++)
            modes.addressMode[axis] = (cudaTextureAddressMode)(address < 4 ? address : (3 + axis) % 4);
        cudaTextureObject_t texture = texture_of(resource, modes);
        sample_all<<<COUNT / 128, 128>>>(call, is_twin, texture, modes.normalizedCoords || shapes[call].levels ? 1 : 8,
                                         out);
        cudaMemcpy(words, out, sizeof words, cudaMemcpyDeviceToHost);
        cudaDestroyTextureObject(texture);
        for (unsigned word : words)
            hash = scramble(hash ^ word);
    }
    return hash;
}

// The columns are the nearest texel and the filtered value. For a cube, each is followed by its seamless form.
template <class T>
void run(const char *name, cudaChannelFormatDesc format, bool is_scaled = false, bool is_srgb = false)
{
    bool filters = (is_scaled && !is_srgb) || format.f == cudaChannelFormatKindFloat;
    cudaTextureDesc modes = {{}, {}, (cudaTextureReadMode)is_scaled, is_srgb, {0.3f, -0.7f, 0.9f, 1.5f}};
    modes.mipmapLevelBias = 0.25f;
    modes.maxMipmapLevelClamp = 3.25f;
    modes.disableTrilinearOptimization = 1;
    for (int call = 0; call < CALLS; call++) {
        if (call == GATHER && sizeof(T) != 16)
            continue;
        cudaResourceDesc resource = resource_for((Call)call, format);
        printf("%s, %s:", name, shapes[call].name);
        for (int column = 0; column < (filters && call != FETCH ? 4 : 2); column++) {
            modes.normalizedCoords = column % 2;
            modes.filterMode = modes.mipmapFilterMode = (cudaTextureFilterMode)(column / 2);
            modes.seamlessCubemap = column % 2 && shapes[call].flags & cudaArrayCubemap;
            if (!modes.normalizedCoords || modes.seamlessCubemap)
                printf(" %08x", hash_of<T>((Call)call, resource, modes));
            else if (call >= LINE && call <= PLANES)
                assert(hash_of<T>((Call)call, resource, modes) == hash_of<T>((Call)call, resource, modes, true));
        }
        printf("\n");
    }
}

#define AS_STORED(T) run<T>(#T, cudaCreateChannelDesc<T>())
#define SCALED(Stored, T) run<T>("scaled " #Stored, cudaCreateChannelDesc<Stored>(), true)

int main()
{
    AS_STORED(float);
    AS_STORED(float4);
    AS_STORED(unsigned char);
    AS_STORED(short2);
    run<int4>("char4 as int4", cudaCreateChannelDesc<char4>());
    run<float4>("float2 as float4", cudaCreateChannelDesc<float2>());
    run<float>("half", cudaCreateChannelDescHalf());
    SCALED(unsigned char, float);
    SCALED(uchar4, float4);
    SCALED(unsigned short, float);
    SCALED(ushort4, float4);
    SCALED(char4, float4);
    SCALED(short, float);
    run<float4>("sRGB", cudaCreateChannelDesc<uchar4>(), true, true);
    return cudaGetLastError();
}
