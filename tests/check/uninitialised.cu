// Undefined values are reported where they were read, but only once they matter.
// NOLINTBEGIN(clang-analyzer-*): the faults are the point
#include "cases.cuh"

struct Padded {
    int key;
    double value;
    char tag;
};

struct Bits {
    unsigned low : 3, high : 7;
};

__global__ void used(int *out, const int *fresh, int *counts, const unsigned char *bytes, const float4 *quads)
{
    out[0] = fresh[0]; // error: read of uninitialised memory in device allocation 'fresh'
    if (fresh[1] > 0)  // error: uninitialised
        out[1] = 1;
    out[2] = out[fresh[2] & 1]; // error: uninitialised
    printf("%d\n", fresh[3]);   // error: uninitialised
    atomicAdd(counts, 1);       // error: atomic update of uninitialised memory
    out[3] = bytes[4];
    out[4] = bytes[5];    // error: uninitialised
    float4 quad = *quads; // error: uninitialised
    out[5] = static_cast<int>(sqrtf(quad.y));
    int staged[4];
    for (int i = 0; i < 4; i++)
        staged[i] = fresh[4 + i]; // error: uninitialised
    out[6] = staged[out[3] & 3];
}

__global__ void last_one(int *out, const int *in)
{
    out[threadIdx.x] = in[threadIdx.x]; // error: uninitialised
}

__global__ void shared(int *out, int n)
{
    __shared__ int half[64], sums[64], bins[4], warps[32];
    int t = threadIdx.x;
    if (t < n)
        half[t] = sums[t] = t;
    if (t < 2)
        warps[t] = t;
    __syncthreads();
    out[t] = half[t];           // error: uninitialised memory in shared array 'half'
    atomicAdd(&bins[t % 4], 1); // error: uninitialised memory in shared array 'bins'
    for (int step = 32; step; step /= 2) {
        if (t < step)
            sums[t] += sums[t + step]; // error: uninitialised memory in shared array 'sums'
        __syncthreads();
    }
    int sum = warps[t % 32]; // error: uninitialised memory in shared array 'warps'
    for (int step = 16; step; step /= 2)
        sum += __shfl_down_sync(~0U, sum, step);
    if (t == 0)
        out[0] = sums[0], out[1] = sum;
}

__global__ void left_by_another_block(int *out)
{
    __shared__ int value;
    if (blockIdx.x == 0)
        value = 1;
    out[blockIdx.x] = value; // error: uninitialised memory in shared variable 'value'
}

__global__ void through_textures(int *out, cudaTextureObject_t fresh, cudaTextureObject_t freed,
                                 cudaTextureObject_t of_out)
{
    int unused = tex1Dfetch<int>(fresh, 1);
    out[0] = tex1Dfetch<int>(fresh, 64) ? unused : 0;
    out[1] = tex1Dfetch<int>(fresh, 0) + 1; // error: uninitialised
    out[2] = tex1Dfetch<int>(freed, 0);     // error: use after free
    out[3] = tex1D<int>(freed, 0);          // error: use after free
    out[4] = tex1Dfetch<int>(of_out, 1);
}

__global__ void shifted(int *out, cudaTextureObject_t of_out)
{
    out[threadIdx.x] = tex1Dfetch<int>(of_out, static_cast<int>(threadIdx.x) + 1); // error: data race
}

static cudaTextureObject_t texture_on(int *data)
{
    cudaResourceDesc resource = {cudaResourceTypeLinear};
    resource.res.linear = {data, cudaCreateChannelDesc<int>(), 64 * sizeof(int)};
    cudaTextureDesc modes = {};
    cudaTextureObject_t texture;
    cudaCreateTextureObject(&texture, &resource, &modes, nullptr);
    return texture;
}

// Nothing below is an error.

__global__ void fill(Padded *records, Bits *bits, int *ints)
{
    records[0].key = 1;
    records[0].value = 2;
    records[0].tag = 3;
    bits->low = 1;
    bits->high = 2;
    atomicExch(ints, 1);
}

__global__ void unused(Padded *records, const Bits *bits, const int *ints, int *out, int n)
{
    __shared__ int staged[32];
    __shared__ Padded kept;
    int t = threadIdx.x;
    if (t == 0) {
        records[1] = records[0];
        Padded copy = records[1];
        copy.key++;
        records[2] = kept = copy;
        records[3] = kept;
        out[32] = records[3].tag + static_cast<int>(bits->high);
    }
    int value = ints[t];
    staged[t] = 2 * value;
    __syncthreads();
    int neighbour = __shfl_xor_sync(~0U, staged[t], 1);
    out[t] = t < n ? staged[t] : t == 1 ? neighbour : value * (n - 1);
}

int main()
{
    Ints out(64), fresh(64, false), counts(1, false), copy(64, false), almost(64, false), ints(32, false);
    Buffer<unsigned char> bytes(8, false);
    Buffer<float4> quads(1, false);
    cudaMemset(bytes, 0, 5);
    used<<<1, 1>>>(out, fresh, counts, bytes, quads);
    cudaMemset(almost, 0, 63 * sizeof(int));
    cudaMemcpy(copy, almost, 64 * sizeof(int), cudaMemcpyDeviceToDevice);
    last_one<<<1, 64>>>(out, copy);
    shared<<<1, 64>>>(out, 48);
    left_by_another_block<<<8, 1>>>(out);
    cudaTextureObject_t freed = texture_on(Ints(64));
    through_textures<<<1, 1>>>(out, texture_on(fresh), freed, texture_on(out));
    shifted<<<1, 32>>>(out, texture_on(out));

    Buffer<Padded> records(4, false);
    Buffer<Bits> bits(1, false);
    fill<<<1, 1>>>(records, bits, ints);
    // Even the word that fresh memory is filled with is a value like any other.
    int poison;
    cudaMemcpy(&poison, fresh, sizeof poison, cudaMemcpyDeviceToHost); // warning: copy of uninitialised memory
    cudaMemcpy(ints, &poison, sizeof poison, cudaMemcpyHostToDevice);
    unused<<<1, 32>>>(records, bits, ints, out, 1);
    return done();
}
// NOLINTEND(clang-analyzer-*)
