// Kernels whose accesses the lane shapes must see through, and a few that they cannot.
#define INDEX (blockIdx.x * blockDim.x + threadIdx.x)
#define ROW (blockIdx.y * blockDim.y + threadIdx.y)

__global__ void product(float *c, const float *a, const float *b, unsigned n)
{
    float sum = 0;
    for (unsigned k = 0; k < n; k++)
        sum += a[ROW * n + k] * b[k * n + INDEX];
    c[ROW * n + INDEX] = sum;
}

__global__ void neighbours(float *out, const float *in)
{
    if (INDEX > 0)
        out[INDEX] = in[INDEX - 1] + in[3 * INDEX] + in[threadIdx.x / 16];
}

__global__ void row_of_warp(float *out, const float *in, int n)
{
    int index = (int)INDEX;
    out[index] = __shfl_xor_sync(~0U, in[index / 32 * n + index % 32], 1);
}

__global__ void fields(float *out, const float4 *in, const int *which)
{
    float4 record = in[which[INDEX]];
    out[INDEX] = record.x * record.y + record.z;
}

__global__ void clamped(float *out, const float *in, int last) { out[INDEX] = in[min((int)INDEX + 1, last)]; }

__global__ void indirect(float *out, const float *in, const int *which) { out[which[INDEX]] = in[which[INDEX]]; }

__global__ void locked(int *lock, int *total)
{
    while (atomicCAS(lock, 0, 1)) {
    }
    ++*total;
    atomicExch(lock, 0);
}

int main(int n, char **)
{
    float *p = nullptr;
    int *q = nullptr;
    product<<<n, dim3(16, 16)>>>(p, p, p, n);
    neighbours<<<n, 256>>>(p, p);
    row_of_warp<<<n, 128>>>(p, p, n);
    fields<<<n, 256>>>(p, reinterpret_cast<float4 *>(p), q);
    clamped<<<n, n>>>(p, p, n);
    indirect<<<n, 256>>>(p, p, q);
    locked<<<n, 256>>>(q, q);
}
