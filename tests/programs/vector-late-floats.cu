// Additions of floats may wait in lists, but each thread's keep their order and their roundings. A maximum or a bit
// that is there already needs no write, and still returns what it found.
// vectorised: all
#include "../common.cuh"

constexpr int trips = 40;

template <class T> __host__ __device__ T amount(int i, int trip)
{
    return trip == 0 ? T(1e-39) : T(scramble(i * trips + trip) % 1000) * (trip % 3 ? T(0.001) : T(-777.7));
}

template <class T> __global__ void accumulate(T *own, T *common, const int *places, int count)
{
    int i = (int)(blockIdx.x * blockDim.x + threadIdx.x);
    for (int trip = 0; trip < (i % 16 ? count : 1); trip++)
        atomicAdd(&own[places[i]], amount<T>(i, trip));
    atomicAdd(&common[places[i] % 100], 1);
}

__global__ void lift(int *highest, unsigned *bits, int *firsts, const int *places)
{
    int i = (int)(blockIdx.x * blockDim.x + threadIdx.x);
    atomicMax(&highest[places[i] % 10], places[i]);
    unsigned bit = 1U << places[i] % 29;
    if (!(atomicOr(bits, bit) & bit))
        atomicAdd(firsts, 1);
}

static int *shuffled(int n)
{
    int *places = managed<int>(n);
    for (int i = 0; i < n; i++)
        places[i] = (int)(i * 7919LL % n);
    return places;
}

template <class T> bool check_sums(int n)
{
    const int *places = shuffled(n);
    // Only additions to memory that the host cannot touch may wait.
    T *device_own = zeros<T>(n), *device_common = zeros<T>(100);
    accumulate<<<n / 100, 100>>>(device_own, device_common, places, unknown(trips));
    std::vector<T> own = download(device_own, n), common = download(device_common, 100);
    bool right = true;
    for (int i = 0; i < n; i++) {
        volatile T sum = 0;
        for (int trip = sizeof(T) == sizeof(float); trip < (i % 16 ? trips : 1); trip++) {
            volatile T rounded = amount<T>(i, trip);
            sum = sum + rounded;
        }
        right &= own[places[i]] == sum && (int)common[i % 100] == n / 100;
    }
    return right;
}

int main()
{
    // The larger has more addresses than there are lists.
    bool right =
        check_sums<float>(600) && check_sums<float>(30000) && check_sums<double>(600) && check_sums<double>(30000);
    int *highest = managed<int>(10), *firsts = managed<int>(1);
    unsigned *bits = managed<unsigned>(1);
    lift<<<100, 100>>>(highest, bits, firsts, shuffled(10000));
    right &= cudaDeviceSynchronize() == cudaSuccess && *firsts == 29 && *bits == (1U << 29) - 1;
    for (int i = 0; i < 10; i++)
        right &= highest[i] == 9990 + i;
    return !right;
}
