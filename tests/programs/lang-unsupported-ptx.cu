// An instruction that warpcc does not know is an error with its name and line.
// error: lang-unsupported-ptx.cu:6:
// error: wgmma.fence
__global__ void fence()
{
    asm volatile("wgmma.fence.sync.aligned;");
    __syncthreads();
}

int main() { fence<<<1, 128>>>(); }
