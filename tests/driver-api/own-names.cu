// What NVRTC compiles may define names that the system's headers have, and name a header in memory by any path.
#include "../common.cuh"

#include <cuda.h>
#include <nvrtc.h>

static const char source[] = R"(
#include "/no/such/folder/seven.h"
namespace std {
template <class A, class B> struct is_same { static const bool value = true; };
template <bool, class T = void> struct enable_if { typedef T type; };
template <class T> struct remove_reference {};
}
typedef int id_t;
__constant__ int time = 20;
const float M_PI = 3;
extern "C" __global__ void sum(id_t *to) { *to = std::is_same<int, float>::value + time + 100 * M_PI + 1000 * SEVEN; }
)";

int main()
{
    int *result = zeros<int>(1);
    const char *header = "#define SEVEN 7", *name = "/no/such/folder/seven.h";
    nvrtcProgram program;
    nvrtcCreateProgram(&program, source, nullptr, 1, &header, &name);
    EXPECT(nvrtcCompileProgram(program, 0, nullptr) == NVRTC_SUCCESS);
    size_t size;
    nvrtcGetPTXSize(program, &size);
    std::vector<char> image(size);
    nvrtcGetPTX(program, image.data());
    CUmodule module;
    CUfunction sum;
    CUdeviceptr variable;
    void *arguments[] = {&result};
    cuModuleLoadData(&module, image.data());
    cuModuleGetFunction(&sum, module, "sum");
    EXPECT(cuModuleGetGlobal(&variable, nullptr, module, "time") == CUDA_SUCCESS);
    cuMemsetD32(variable, 40, 1);
    cuLaunchKernel(sum, 1, 1, 1, 1, 1, 1, 0, nullptr, arguments, nullptr);
    EXPECT(download(result, 1)[0] == 7341);
}
