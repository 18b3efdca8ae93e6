// Hints can be read back, for the part of managed memory that they were given for.
#include "../common.cuh"

static void describe(const char *name, const char *p, size_t size)
{
    int values[4] = {}, accessors[3] = {};
    void *places[] = {values, values + 1, values + 2, values + 3, accessors};
    size_t sizes[] = {4, 4, 4, 4, sizeof accessors};
    cudaMemRangeAttribute attributes[] = {cudaMemRangeAttributeReadMostly, cudaMemRangeAttributePreferredLocation,
                                          cudaMemRangeAttributePreferredLocationType,
                                          cudaMemRangeAttributeLastPrefetchLocation, cudaMemRangeAttributeAccessedBy};
    cudaError_t error = cudaMemRangeGetAttributes(places, sizes, attributes, 5, p, size);
    printf("%s: %s %d %d %d %d, accessed by %d %d %d\n", name, cudaGetErrorName(error), values[0], values[1], values[2],
           values[3], accessors[0], accessors[1], accessors[2]);
}

static void advice()
{
    const size_t half = 4 << 20;
    const cudaMemLocation device = {cudaMemLocationTypeDevice, 0}, host = {cudaMemLocationTypeHost, 0};
    char *p;
    int value;
    cudaMallocManaged(&p, 2 * half);
    describe("fresh", p, 2 * half);
    cudaMemAdvise(p, half, cudaMemAdviseSetReadMostly, device);
    cudaMemAdvise(p, half, cudaMemAdviseSetPreferredLocation, device);
    cudaMemAdvise(p + half, half, cudaMemAdviseSetPreferredLocation, host);
    cudaMemAdvise(p, 2 * half, cudaMemAdviseSetAccessedBy, device);
    cudaMemAdvise(p + half, half, cudaMemAdviseSetAccessedBy, host);
    cudaMemPrefetchAsync(p, half, device, 0);
    cudaDeviceSynchronize();
    describe("first", p, half);
    describe("second", p + half, half);
    describe("both", p, 2 * half);
    cudaFree(p);
    cudaMallocManaged(&p, 2 * half);
    describe("again", p, half);
    TRY(cudaMemRangeGetAttribute(&value, 2, cudaMemRangeAttributeReadMostly, p, half));
    TRY(cudaMemRangeGetAttribute(&value, 4, cudaMemRangeAttributeReadMostly, zeros<int>(1), 4));
}

int main()
{
    advice();

    cudaStream_t from, to;
    cudaStreamAttrValue set = {}, got = {};
    cudaStreamCreate(&from);
    cudaStreamCreate(&to);
    set.syncPolicy = cudaSyncPolicyYield;
    cudaStreamSetAttribute(from, cudaStreamAttributeSynchronizationPolicy, &set);
    TRY(cudaStreamCopyAttributes(to, from));
    cudaStreamGetAttribute(to, cudaStreamAttributeSynchronizationPolicy, &got);
    cudaMemPool_t pool;
    cudaMemAccessFlags access;
    cudaMemLocation device = {cudaMemLocationTypeDevice, 0};
    cudaDeviceGetDefaultMemPool(&pool, 0);
    TRY(cudaMemPoolGetAccess(&access, pool, &device));
    printf("policy %d, access %d\n", got.syncPolicy, access);
}
