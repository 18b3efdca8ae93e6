// A call to a device function that has no body is an error with its name and line.
// error: lang-undefined-device-function.cu:8:
// error: nowhere
__device__ int nowhere(int);

__global__ void call(int *out)
{
    out[0] = nowhere(1);
    out[1] = 2;
}

int main() { call<<<1, 1>>>(nullptr); }
