// Overruns of every kind of memory, by one element; misalignment; memory that is freed or the host's.
// NOLINTBEGIN(clang-analyzer-*, clang-diagnostic-array-bounds): the faults are the point
#include "cases.cuh"

__constant__ int weights[8], after_weights[8];
__device__ int table[16];

struct Arrays {
    int *first, *second;
    int values[4];
};

__global__ void global_memory(int *p, Arrays arrays, int n, long gap)
{
    int t = threadIdx.x;
    p[t] = p[n + t - 31] ? 1 : 0;                       // error: read of 4 bytes past the end of device allocation 'p'
    arrays.first[t - 1] = 1;                            // error: write of 4 bytes before the start
    atomicAdd(&arrays.second[n], 1);                    // error: atomic update of 4 bytes past the end
    reinterpret_cast<char *>(arrays.second)[4 * n] = 1; // error: write of 1 byte past the end
    if (t == 0)
        p[gap] = 1; // error: of device allocation 'p'
}

__global__ void variables(int *out, Arrays arrays, int n)
{
    int t = threadIdx.x;
    out[t] = weights[t] + after_weights[0]; // error: past the end of constant array 'weights'
    out[t] += table[n + t];                 // error: past the end of device array 'table'
    out[t] += arrays.values[t];             // error: past the end of local variable 'arrays'
}

__device__ int sum_of_four(const int *values)
{
    return values[0] + values[1] + values[2] + values[3]; // error: past the end of local array 'three'
}

__global__ void locals(int *out, int n)
{
    int mine[4], three[3] = {n, n, n};
    for (int i = 0; i <= 4; i++)
        mine[i] = i;       // error: write of 4 bytes past the end of local array 'mine'
    int sum = mine[n - 5]; // error: before the start of local array 'mine'
    for (const int *p = mine; p <= mine + n; p++)
        sum += *p; // error: past the end of local array 'mine'
    *out = sum + sum_of_four(three);
}

__global__ void shared(int *out, int rounds)
{
    extern __shared__ int dynamic[];
    __shared__ int tile[4][8], a[32], b[32];
    int t = threadIdx.x;
    dynamic[t] = t; // error: past the end of the dynamic shared memory
    tile[t / 8][t % 8] = a[t] = b[t] = t;
    __syncthreads();
    out[t] = tile[t / 8 + 1][t % 8]; // error: read of 4 bytes past the end of shared array 'tile'
    int *from = a, *to = b;
    for (int round = 0; round < rounds; round++) {
        to[t] = from[t + 1]; // error: past the end of shared array 'a'
        __syncthreads();
        int *last = from;
        from = to;
        to = last;
    }
}

__global__ void parts(Arrays *arrays, int *out, int n)
{
    __shared__ int tile[4][8];
    int t = threadIdx.x;
    tile[0][t] = t;
    __syncthreads();
    out[t] = (&tile[1][0])[n] + *(&tile[1][n] - 1);
    out[t] += tile[1][t % 8 + 1]; // error: read past the end of a row or field of 'tile'
    if (t == 0)
        arrays[0].values[n / 2] = 0; // error: write past the end of a row or field of 'arrays'
}

__global__ void wide(float4 *to, const float4 *from)
{
    to[threadIdx.x] = from[threadIdx.x]; // error: write of 16 bytes past the end
}

__global__ void misaligned(char *bytes, int offset)
{
    __shared__ double pool[4];
    __shared__ float floats[8];
    double copy;
    memcpy(&copy, &floats[offset / 2], sizeof copy);
    *reinterpret_cast<float4 *>(&floats[offset]) = make_float4(1, 2, 3, 4); // error: misaligned write in shared array
    *reinterpret_cast<int *>(bytes + offset) = 1;                           // error: misaligned write
    *reinterpret_cast<double *>(reinterpret_cast<char *>(pool) + 2 * offset) = 1.0; // error: misaligned write in shared
}

__global__ void heap(int *out, int n)
{
    int *p = static_cast<int *>(malloc(n * sizeof(int)));
    p[0] = 1;
    out[0] = p[n]; // error: past the end of a heap allocation
    free(p);
    out[1] = p[0]; // error: use after free
}

__global__ void free_twice(int **kept)
{
    *kept = new int;
    free(*kept);
    free(*kept); // error: not a live allocation of the device heap
}

__global__ void stale(int *p) { *p = 1; }       // error: use after free: write
__global__ void stale_async(int *p) { *p = 1; } // error: use after free: write
__global__ void fine(int *p) { *p = 1; }
__global__ void on_stack(int *p) { *p = 1; }              // error: through host pointer 'p'
__global__ void nested(Arrays *p) { p->first[0] = 1; }    // error: through a host pointer
__global__ void null(const int *p, int *q) { *q = p[3]; } // error: through null pointer 'p'
__global__ void far_away(int *p, int i) { p[i] = 1; }     // error: past the end

static void overruns()
{
    Ints p(64), first(64), second(64), neighbour(64);
    Arrays arrays = {first, second, {}};
    global_memory<<<1, 32>>>(p, arrays, 64, neighbour.data - p.data);
    variables<<<1, 9>>>(p, arrays, 8);
    locals<<<1, 1>>>(p, 4);
    shared<<<1, 32, 31 * sizeof(int)>>>(p, 1);
    parts<<<1, 32>>>(reinterpret_cast<Arrays *>(first.data), p, 8);
    wide<<<1, 4>>>(reinterpret_cast<float4 *>(Ints(15).data), reinterpret_cast<float4 *>(p.data));
    misaligned<<<1, 1>>>(reinterpret_cast<char *>(p.data), 2);
    heap<<<1, 1>>>(p, 4);
}

static void lifetimes()
{
    int *p, *reused;
    cudaMalloc(&p, 4);
    cudaFree(p);
    cudaMalloc(&reused, 4);
    stale<<<1, 1>>>(p);
    cudaFree(p);                                    // error: second free of device allocation 'p'
    cudaFree(reinterpret_cast<char *>(reused) + 1); // error: free of a pointer into
    cudaFreeHost(reused);                           // error: this call cannot free
    cudaFree(&p);                                   // error: CUDA did not allocate
    cudaFree(reused);

    cudaMallocAsync(&p, 4, cudaStreamLegacy);
    fine<<<1, 1>>>(p);
    cudaFreeAsync(p, cudaStreamLegacy);
    stale_async<<<1, 1>>>(p);
}

static void copies()
{
    Ints p(4);
    int host[8] = {}, small[2];
    cudaMemcpy(p, host, sizeof host, cudaMemcpyHostToDevice);     // error: write of 32 bytes runs past the end
    cudaMemcpy(host, p + 1, 16, cudaMemcpyDeviceToHost);          // error: read of 16 bytes runs past the end
    cudaMemset(p, 0, 17);                                         // error: write of 17 bytes runs past the end
    cudaMemcpy(host, p, 16, cudaMemcpyHostToDevice);              // error: should be device memory
    cudaMemcpy(p, small, 12, cudaMemcpyHostToDevice);             // error: past the end of host buffer 'small'
    cudaMemcpy(p + 1, p, 8, cudaMemcpyDeviceToDevice);            // error: overlap
    cudaMemcpyToSymbol(weights, host, sizeof host, sizeof *host); // error: runs past the end
    Ints large(101);
    int *block = new int[100];
    cudaMemcpy(large, block, 400, cudaMemcpyHostToDevice);
    cudaMemcpy(large, block, 404, cudaMemcpyHostToDevice); // error: past the end of a block of the host's heap
    delete[] block;
    int *freed;
    cudaMalloc(&freed, 4);
    cudaFree(freed);
    cudaMemcpy(host, freed, 4, cudaMemcpyDeviceToHost); // error: use after free
}

// Each of these is stopped, as a GPU would stop it.
static void wild_pointers()
{
    int host = 0;
    Arrays arrays = {&host, nullptr, {}};
    on_stack<<<1, 1>>>(&host);
    recover_from(cudaErrorIllegalAddress);
    int *p;
    cudaGetSymbolAddress(reinterpret_cast<void **>(&p), table);
    cudaMemcpy(p, &arrays, sizeof arrays, cudaMemcpyHostToDevice);
    nested<<<1, 1>>>(reinterpret_cast<Arrays *>(p));
    recover_from(cudaErrorIllegalAddress);
    null<<<1, 1>>>(nullptr, p);
    recover_from(cudaErrorIllegalAddress);
    far_away<<<1, 1>>>(p, 1 << 28);
    recover_from(cudaErrorIllegalAddress);
    free_twice<<<1, 1>>>(reinterpret_cast<int **>(p));
    recover_from(cudaErrorIllegalAddress);
}

int main()
{
    overruns();
    lifetimes();
    copies();
    wild_pointers();
    int *p;
    cudaMalloc(&p, 12); // warning: leak: device allocation 'p' of 12 bytes
    return done();
}
// NOLINTEND(clang-analyzer-*, clang-diagnostic-array-bounds)
