// One plan serves two streams at once, and destroying a plan spoils no capture.
// flags: -lcufft
#include "../common.cuh"

#include <cuda_fp16.h>
#include <cufftXt.h>

int main()
{
    long long length = 1024, batch = 256;
    size_t bytes;
    cufftHandle plan;
    cufftCreate(&plan);
    cufftSetAutoAllocation(plan, 0);
    cufftXtMakePlanMany(plan, 1, &length, nullptr, 1, 1, CUDA_C_16F, nullptr, 1, 1, CUDA_C_16F, batch, &bytes,
                        CUDA_C_16F);
    cudaStream_t streams[2];
    __half2 *inputs[2], *outputs[2];
    char *work_areas[2];
    for (int side = 0; side < 2; side++) {
        cudaStreamCreate(&streams[side]);
        inputs[side] = managed<__half2>(length * batch);
        outputs[side] = managed<__half2>(length * batch);
        work_areas[side] = zeros<char>(bytes + 1);
        for (int i = 0; i < length * batch; i++)
            inputs[side][i] = __floats2half2_rn((float)(side + 1), 0);
    }
    for (int round = 0; round < 5; round++) {
        for (int side = 0; side < 2; side++) {
            cufftSetStream(plan, streams[side]);
            cufftSetWorkArea(plan, work_areas[side]);
            cufftXtExec(plan, inputs[side], outputs[side], CUFFT_FORWARD);
        }
        cudaDeviceSynchronize();
        for (int side = 0; side < 2; side++)
            for (int i = 0; i < batch; i++)
                EXPECT(__low2float(outputs[side][i * length]) == (float)(length * (side + 1)));
    }

    cudaGraph_t graph;
    cudaStreamBeginCapture(streams[0], cudaStreamCaptureModeRelaxed);
    cufftDestroy(plan);
    EXPECT(cudaStreamEndCapture(streams[0], &graph) == cudaSuccess);
}
