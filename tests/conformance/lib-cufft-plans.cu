// flags: -lcufft
// cuFFT: layouts, work areas, graphs, 16-bit numbers, and the status of each bad call.
#include "../common.cuh"

#include <cuda_fp16.h>
#include <cufftXt.h>

#define STATUS(call) printf("%s -> %d\n", #call, call)

enum { FLOATS = 64, LONG = 1 << 19 };
static float *in, *out;

template <class Number = float> static void reset()
{
    Number numbers[FLOATS];
    for (int i = 0; i < FLOATS; i++)
        numbers[i] = (float)(scramble(i) % 8);
    cudaMemcpy(in, numbers, sizeof numbers, cudaMemcpyHostToDevice);
    cudaMemset(out, 0, FLOATS * sizeof(float));
}

template <class Number = float> static void print(const char *name, const float *array, int count)
{
    Number numbers[FLOATS];
    cudaMemcpy(numbers, array, sizeof numbers, cudaMemcpyDeviceToHost);
    printf("%s:", name);
    for (int i = 0; i < count; i++)
        printf(" %ld", lroundf(numbers[i]));
    puts("");
}

static void try_layout(const char *name, int rank, int *sizes, int *input, int input_stride, int input_distance,
                       int *output, int output_stride, int output_distance, cufftType type, float *to, int printed)
{
    cufftHandle plan;
    reset();
    cufftResult result = cufftPlanMany(&plan, rank, sizes, input, input_stride, input_distance, output, output_stride,
                                       output_distance, type, 2);
    printf("%d ", result ? result : cufftXtExec(plan, in, to, type == CUFFT_C2R ? CUFFT_INVERSE : CUFFT_FORWARD));
    print(name, to, printed);
}

static void layouts()
{
    int four[] = {4}, zero[] = {0}, plane[] = {2, 4}, wider[] = {0, 5}, half[] = {2, 3};
    try_layout("packed ignores strides", 1, four, nullptr, 2, 9, nullptr, 3, 13, CUFFT_C2C, out, 20);
    try_layout("only the input embedded", 1, four, four, 2, 9, nullptr, 3, 13, CUFFT_C2C, out, 20);
    try_layout("only the output embedded", 1, four, nullptr, 2, 9, four, 2, 9, CUFFT_C2C, out, 36);
    try_layout("embedding of 0", 1, four, zero, 2, 1, zero, 1, 5, CUFFT_C2C, out, 20);
    try_layout("overlapping inputs", 1, four, four, 1, 2, four, 1, 3, CUFFT_R2C, out, 12);
    try_layout("one input for all", 1, four, four, 1, 0, four, 1, 4, CUFFT_C2C, out, 16);
    try_layout("padded in place", 1, four, nullptr, 1, 0, nullptr, 1, 0, CUFFT_R2C, in, 12);
    try_layout("wide rows", 2, plane, wider, 1, 11, half, 1, 7, CUFFT_R2C, out, 26);
    try_layout("narrow rows", 2, plane, half, 1, 8, plane, 1, 8, CUFFT_C2C, out, 32);
    try_layout("imaginary ends", 1, four, nullptr, 1, 0, nullptr, 1, 0, CUFFT_C2R, out, 8);
    try_layout("stride 0", 1, four, four, 0, 4, four, 1, 4, CUFFT_C2C, out, 4);
    try_layout("negative distance", 1, four, four, 1, 4, four, 1, -4, CUFFT_C2C, out + 32, 4);
}

static void own_work_area_and_graph()
{
    cufftHandle plan;
    cudaStream_t stream;
    cudaGraph_t graph;
    cudaGraphExec_t executable;
    size_t bytes, again;
    auto *signal = zeros<cufftComplex>(LONG);
    cudaStreamCreate(&stream);
    cufftCreate(&plan);
    STATUS(cufftSetAutoAllocation(plan, 0));
    STATUS(cufftMakePlan1d(plan, LONG, CUFFT_C2C, 1, &bytes));
    STATUS(cufftGetSize(plan, &again));
    printf("sizes agree %d\n", bytes == again);
    STATUS(cufftExecC2C(plan, signal, signal, CUFFT_FORWARD));
    STATUS(cufftSetWorkArea(plan, zeros<char>(bytes)));
    STATUS(cufftSetStream(plan, stream));
    cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal);
    STATUS(cufftExecC2C(plan, signal, signal, CUFFT_FORWARD));
    TRY(cudaStreamEndCapture(stream, &graph));
    cudaGraphInstantiateWithFlags(&executable, graph, 0);
    for (float height : {3.f, 5.f}) {
        cudaMemset(signal, 0, LONG * sizeof *signal);
        cudaMemcpy(signal + LONG / 4, &height, sizeof height, cudaMemcpyHostToDevice);
        cudaGraphLaunch(executable, stream);
        print("replay", (float *)(signal + LONG) - FLOATS, 8);
    }
}

static void halves()
{
    cufftHandle plan;
    size_t bytes;
    long long four = 4, six = 6;
    auto make = [&](long long *size, cudaDataType input, cudaDataType output, cudaDataType execution) {
        cufftCreate(&plan);
        return cufftXtMakePlanMany(plan, 1, size, nullptr, 1, 1, input, nullptr, 1, 1, output, 2, &bytes, execution);
    };
    STATUS(make(&six, CUDA_C_16F, CUDA_C_16F, CUDA_C_16F));
    STATUS(make(&four, CUDA_C_32F, CUDA_C_64F, CUDA_C_64F));
    STATUS(make(&four, CUDA_R_32F, CUDA_R_32F, CUDA_C_32F));
    STATUS(make(&four, CUDA_R_32F, CUDA_C_32F, CUDA_R_32F));
    STATUS(make(&four, CUDA_C_32F, CUDA_R_32F, CUDA_R_32F));
    STATUS(make(&four, CUDA_C_16F, CUDA_C_16F, CUDA_C_32F));
    STATUS(make(&four, CUDA_C_16F, CUDA_C_16F, CUDA_C_16F));
    reset<__half>();
    STATUS(cufftXtExec(plan, in, out, CUFFT_INVERSE));
    print<__half>("half", out, 16);
}

static void refusals()
{
    cufftHandle plan, empty;
    size_t bytes;
    long long value;
    int sizes[] = {2, 2, 2, 2}, devices[] = {0, 99}, part;
    auto *from = (cufftComplex *)in, *to = (cufftComplex *)out;
    STATUS(cufftPlan1d(nullptr, 4, CUFFT_C2C, 1));
    STATUS(cufftPlan1d(&plan, 0, CUFFT_C2C, 1));
    STATUS(cufftPlan1d(&plan, 4, CUFFT_C2C, 0));
    STATUS(cufftPlan1d(&plan, 4, CUFFT_C2C, -1));
    STATUS(cufftPlan1d(&plan, 4, (cufftType)3, 1));
    STATUS(cufftPlanMany(&plan, 0, sizes, nullptr, 1, 0, nullptr, 1, 0, CUFFT_C2C, 1));
    STATUS(cufftPlanMany(&plan, 4, sizes, nullptr, 1, 0, nullptr, 1, 0, CUFFT_C2C, 1));
    STATUS(cufftEstimate1d(0, CUFFT_C2C, 1, &bytes));
    STATUS(cufftEstimate2d(4, 4, CUFFT_C2C, &bytes));
    STATUS(cufftGetProperty((libraryPropertyType)3, &part));
    STATUS(cufftCreate(&empty));
    STATUS(cufftExecC2C(empty, from, to, CUFFT_FORWARD));
    STATUS(cufftGetSize(empty, &bytes));
    STATUS(cufftGetSize3d(empty, 2, 3, 4, CUFFT_D2Z, &bytes));
    STATUS(cufftXtSetGPUs(empty, 2, devices));
    STATUS(cufftSetPlanPropertyInt64(empty, NVFFT_PLAN_PROPERTY_INT64_PATIENT_JIT, 1));
    STATUS(cufftGetPlanPropertyInt64(empty, (cufftProperty)3, &value));
    STATUS(cufftPlan1d(&plan, 4, CUFFT_C2C, 1));
    STATUS(cufftExecC2C(plan, from, to, 0));
    STATUS(cufftExecC2C(plan, from, to, 2));
    STATUS(cufftSetWorkArea(plan, nullptr));
    STATUS(cufftMakePlan1d(plan, 8, CUFFT_C2C, 1, &bytes));
    STATUS(cufftDestroy(plan));
    STATUS(cufftDestroy(plan));
    STATUS(cufftExecC2C(plan, from, to, CUFFT_FORWARD));
    STATUS(cufftSetStream(0, nullptr));
    STATUS(cufftDestroy(CUFFT_PLAN_NULL));
    STATUS(cufftPlan1d(&plan, 4, CUFFT_R2C, 1));
    STATUS(cufftXtExec(plan, in, out, CUFFT_INVERSE));
    STATUS(cufftXtExec(plan, in, out, 0));
}

int main()
{
    in = zeros<float>(4 * FLOATS);
    out = zeros<float>(4 * FLOATS);
    layouts();
    halves();
    refusals();
    own_work_area_and_graph();
}
