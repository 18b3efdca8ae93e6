// Compute capability 8.0 can set cache aside, so programs size their access windows by what the device reports.
#include "../common.cuh"

#include <cassert>

int main()
{
    cudaDeviceProp device;
    cudaGetDeviceProperties(&device, 0);
    assert(device.persistingL2CacheMaxSize > 0 && device.persistingL2CacheMaxSize <= device.l2CacheSize);
    assert(device.accessPolicyMaxWindowSize >= device.persistingL2CacheMaxSize);

    size_t set_aside = 0;
    cudaDeviceSetLimit(cudaLimitPersistingL2CacheSize, device.persistingL2CacheMaxSize);
    cudaDeviceGetLimit(&set_aside, cudaLimitPersistingL2CacheSize);
    assert(set_aside == (size_t)device.persistingL2CacheMaxSize);

    cudaStream_t stream;
    cudaStreamAttrValue set = {}, got = {};
    set.accessPolicyWindow = {zeros<char>(set_aside), set_aside, 1, cudaAccessPropertyPersisting,
                              cudaAccessPropertyStreaming};
    cudaStreamCreate(&stream);
    cudaStreamSetAttribute(stream, cudaStreamAttributeAccessPolicyWindow, &set);
    cudaStreamGetAttribute(stream, cudaStreamAttributeAccessPolicyWindow, &got);
    assert(got.accessPolicyWindow.num_bytes == set_aside);
    cudaCtxResetPersistingL2Cache();
    assert(cudaGetLastError() == cudaSuccess);
}
