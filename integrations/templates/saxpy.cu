#include "saxpy.h"

#include <memory>
#include <stdexcept>

__global__ void saxpy_kernel(size_t count, float a, const float *x, float *y)
{
    size_t i = size_t{blockIdx.x} * blockDim.x + threadIdx.x;
    if (i < count)
        y[i] = a * x[i] + y[i];
}

static void check(cudaError_t error)
{
    if (error != cudaSuccess)
        throw std::runtime_error(std::string(cudaGetErrorName(error)) + ": " + cudaGetErrorString(error));
}

using DeviceArray = std::unique_ptr<float, cudaError_t (*)(void *)>;

static DeviceArray copy_to_device(const std::vector<float> &values)
{
    float *memory = nullptr;
    check(cudaMalloc(&memory, values.size() * sizeof(float)));
    DeviceArray array(memory, cudaFree);
    check(cudaMemcpy(memory, values.data(), values.size() * sizeof(float), cudaMemcpyHostToDevice));
    return array;
}

std::string device_name()
{
    cudaDeviceProp properties{};
    check(cudaGetDeviceProperties(&properties, 0));
    return properties.name;
}

void saxpy(float a, const std::vector<float> &x, std::vector<float> &y)
{
    const unsigned threads = 256;
    const auto blocks = static_cast<unsigned>((y.size() + threads - 1) / threads);
    DeviceArray device_x = copy_to_device(x);
    DeviceArray device_y = copy_to_device(y);
    saxpy_kernel<<<blocks, threads>>>(y.size(), a, device_x.get(), device_y.get());
    check(cudaGetLastError());
    check(cudaMemcpy(y.data(), device_y.get(), y.size() * sizeof(float), cudaMemcpyDeviceToHost));
}
