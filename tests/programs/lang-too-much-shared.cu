// Static shared memory past the device's limit fails the build, naming the kernel.
// error: hoard
// error: shared
__global__ void hoard(int *out)
{
    __shared__ int cells[20000];
    cells[out[0]] = 1;
    __syncthreads();
    out[1] = cells[out[2]];
}

int main() { hoard<<<1, 32>>>(nullptr); }
