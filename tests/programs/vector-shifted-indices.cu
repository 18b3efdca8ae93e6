// An index that an offset brings back into its array may itself be far larger than the array.
// vectorised: all
#include "../common.cuh"

constexpr int threads = 64, length = 600;

template <class Element, class Key, long long first> __global__ void from_shared(int *out, const Key *keys)
{
    __shared__ Element table[length];
    for (int i = threadIdx.x; i < length; i += threads)
        table[i].x = i;
    __syncthreads();
    out[threadIdx.x] = table[keys[threadIdx.x] - (sizeof(Key) == 4 && first < 1LL << 31 ? (int)first : first)].x;
}

__global__ void from_shared_by_argument(int *out, const long long *keys, long long offset)
{
    __shared__ int table[length];
    for (int i = threadIdx.x; i < length; i += threads)
        table[i] = i;
    __syncthreads();
    out[threadIdx.x] = table[keys[threadIdx.x] + offset];
}

template <class Element, class Key>
__global__ void from_global(int *out, const Key *keys, const Element *table, long long offset)
{
    out[threadIdx.x] = table[offset + keys[threadIdx.x]].x;
}

int place_of(int thread) { return thread * 37 % length; }

template <class Key> Key *keys_from(long long first)
{
    Key *keys;
    cudaMallocManaged(&keys, threads * sizeof(Key));
    for (int i = 0; i < threads; i++)
        keys[i] = (Key)(first + place_of(i));
    return keys;
}

int count_wrong(int *out)
{
    int results[threads];
    int wrong = cudaMemcpy(results, out, sizeof results, cudaMemcpyDeviceToHost) != cudaSuccess;
    for (int i = 0; i < threads && !wrong; i++)
        wrong = results[i] != place_of(i);
    return wrong;
}

template <class Element, class Key, long long first> int check()
{
    int *out[] = {zeros<int>(threads), zeros<int>(threads), zeros<int>(threads)};
    Element *table;
    cudaMallocManaged(&table, length * sizeof(Element));
    for (int i = 0; i < length; i++)
        table[i].x = i;
    Key *keys = keys_from<Key>(first);
    long long *long_keys = keys_from<long long>(first);
    volatile long long offset = -first;
    from_shared<Element, Key, first><<<1, threads>>>(out[0], keys);
    from_shared_by_argument<<<1, threads>>>(out[1], long_keys, offset);
    from_global<<<1, threads>>>(out[2], keys, table, offset);
    return count_wrong(out[0]) + count_wrong(out[1]) + count_wrong(out[2]);
}

int main()
{
    int wrong = check<int1, long long, 1700000000000>() + check<short1, long long, -1700000000000>();
    wrong += check<int3, long long, (1LL << 31) - length / 2>();
    wrong += check<int3, int, 0>() + check<int3, int, 2000000000>() + check<double3, int, -2000000000>();
    wrong += check<int1, unsigned, 3000000000>() + check<int4, unsigned, 3000000000>();
    printf("%d wrong\n", wrong);
    return wrong;
}
