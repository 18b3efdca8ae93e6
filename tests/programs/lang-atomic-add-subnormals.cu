// A float atomicAdd flushes subnormals in global memory alone, also through a pointer whose space shows only at run
// time.
#include "../common.cuh"

__global__ void add(float *global, unsigned *out, float start, float addend, int use_shared)
{
    __shared__ float shared[2];
    shared[0] = shared[1] = global[0] = global[1] = start;
    __threadfence();
    out[0] = __float_as_uint(atomicAdd(&global[0], addend));
    out[1] = __float_as_uint(atomicAdd(&shared[0], addend));
    float *either = use_shared ? &shared[1] : &global[1];
    atomicAdd(either, addend);
    __threadfence();
    out[2] = __float_as_uint(global[0]);
    out[3] = __float_as_uint(shared[0]);
    out[4] = __float_as_uint(*either);
}

__global__ void many(float *single, double *wide)
{
    atomicAdd(single, 0x1p-127f);
    atomicAdd(wide, 0x1p-1070);
}

int main()
{
    float *global = zeros<float>(2);
    unsigned *out = zeros<unsigned>(5);
    const float cases[][2] = {{0, 0x1p-140f}, {0x1p-140f, 0x1p-126f}, {0x1.8p-126f, -0x1p-126f}, {1.5f, 2}};
    for (const auto &pair : cases) {
        for (int use_shared : {0, 1}) {
            add<<<1, 1>>>(global, out, pair[0], pair[1], use_shared);
            show(use_shared ? "to shared" : "to global", out, 5);
        }
    }
    // Adding the lanes together first would make a normal number of them.
    float *single = zeros<float>(1);
    double *wide = zeros<double>(1);
    many<<<3, 100>>>(single, wide);
    show("float", (unsigned *)single, 1);
    show("double", (long long *)wide, 1);
}
