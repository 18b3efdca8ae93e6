// Boxes in 3D, copies large enough to be split, and pageable memory that changes after an asynchronous copy.
#include "../common.cuh"

#include <numeric>

__global__ void hold(const volatile int *flag)
{
    while (!*flag) {
    }
}

int main()
{
    const size_t width = 301, height = 70, depth = 9, count = width * height * depth;
    std::vector<int> host(count);
    std::iota(host.begin(), host.end(), 0);
    cudaExtent whole = make_cudaExtent(width * sizeof(int), height, depth);
    cudaPitchedPtr box;
    TRY(cudaMalloc3D(&box, whole));
    TRY(cudaMemset3D(box, 1, whole));

    cudaMemcpy3DParms in = {}, out = {};
    in.srcPtr = make_cudaPitchedPtr(host.data(), whole.width, width, height);
    in.srcPos = make_cudaPos(8, 3, 1);
    in.dstPtr = out.srcPtr = box;
    in.dstPos = make_cudaPos(4, 0, 2);
    in.extent = make_cudaExtent(290 * sizeof(int), 61, 7);
    in.kind = cudaMemcpyHostToDevice;
    TRY(cudaMemcpy3D(&in));
    int *flat = zeros<int>(count);
    out.dstPtr = make_cudaPitchedPtr(flat, whole.width, width, height);
    out.extent = whole;
    out.kind = cudaMemcpyDeviceToDevice;
    TRY(cudaMemcpy3DAsync(&out));
    show("box", flat, count);
    in.dstPos.z = 3;
    TRY(cudaMemcpy3D(&in));

    const size_t large = (40 << 20) + 77;
    unsigned char *a = zeros<unsigned char>(large), *b = zeros<unsigned char>(large);
    cudaMemset(a + 3, 0x15a, large - 9);
    cudaMemcpy(a + large / 2, host.data(), count * sizeof(int), cudaMemcpyHostToDevice);
    cudaMemcpy(b + 1, a + 2, large - 2, cudaMemcpyDeviceToDevice);
    show("large", b, large);

    int *flag, values[2] = {5, 6};
    cudaMallocHost(&flag, sizeof *flag);
    *flag = 0;
    hold<<<1, 1>>>(flag);
    cudaMemcpyAsync(flat, values, sizeof values, cudaMemcpyHostToDevice);
    values[0] = 0;
    *(volatile int *)flag = 1;
    show("staged", flat, 2);
}
