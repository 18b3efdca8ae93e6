// flags: -lcufft_static -lculibos
// env: WARPCC_DEVICES=3
// cuFFT's callbacks, bfloat16 and several devices each give what a plain plan gives.
#include <cuda_bf16.h>
#include <cufftXt.h>

#include "../common.cuh"

enum { ROWS = 8, COLUMNS = 16, NUMBERS = 2 * ROWS * COLUMNS };

__device__ float times(float x, int factor) { return x * factor; }
__device__ double times(double x, int factor) { return x * factor; }
template <class Complex> __device__ Complex times(Complex z, int factor) { return {z.x * factor, z.y * factor}; }

template <class T> __device__ T load_scaled(void *array, size_t index, void *factor, void *)
{
    return times(((T *)array)[index], *(int *)factor);
}

template <class T> __device__ void store_scaled(void *array, size_t index, T value, void *factor, void *shared)
{
    *(T *)shared = value;
    ((T *)array)[index] = times(*(T *)shared, *(int *)factor);
}

template <class In, class Out> __global__ void find_callbacks(void **functions)
{
    functions[0] = (void *)load_scaled<In>;
    functions[1] = (void *)store_scaled<Out>;
}

template <class T> T *signal()
{
    T *array = managed<T>(NUMBERS);
    for (int i = 0; i < NUMBERS; i++)
        array[i] = (T)(float)(scramble(i) % 8);
    return array;
}

// Scaling by powers of two is exact.
template <class Real, class In, class Out>
void callbacks(cufftType type, cufftXtCallbackType load, cufftXtCallbackType store)
{
    void **functions = managed<void *>(2);
    int *factors = managed<int>(2);
    factors[0] = 2, factors[1] = 4;
    void *contexts[] = {&factors[0], &factors[1]};
    find_callbacks<In, Out><<<1, 1>>>(functions);
    Real *plain = managed<Real>(NUMBERS), *scaled = managed<Real>(NUMBERS), *cleared = managed<Real>(NUMBERS);
    cudaDeviceSynchronize();

    cufftHandle plan;
    int direction = sizeof(In) < sizeof(Out) ? CUFFT_FORWARD : CUFFT_INVERSE;
    EXPECT(!cufftPlan2d(&plan, ROWS, COLUMNS, type));
    EXPECT(!cufftXtExec(plan, signal<Real>(), plain, direction));
    EXPECT(cufftXtSetCallback(plan, &functions[0], (cufftXtCallbackType)(load ^ 1), nullptr) == CUFFT_INVALID_TYPE);
    EXPECT(!cufftXtSetCallback(plan, &functions[0], load, &contexts[0]));
    EXPECT(!cufftXtSetCallback(plan, &functions[1], store, &contexts[1]));
    EXPECT(!cufftXtSetCallbackSharedSize(plan, store, sizeof(Out)));
    EXPECT(!cufftXtExec(plan, signal<Real>(), scaled, direction));
    EXPECT(!cufftXtClearCallback(plan, load));
    EXPECT(!cufftXtExec(plan, signal<Real>(), cleared, direction));
    EXPECT(!cufftDestroy(plan) && plain[0] > 0);
    for (int i = 0; i < ROWS * COLUMNS; i++)
        EXPECT(scaled[i] == 8 * plain[i] && cleared[i] == 4 * plain[i]);
}

static void bfloat16(const float *spectrum)
{
    cufftHandle plan;
    size_t bytes;
    long long sizes[] = {ROWS, COLUMNS};
    auto *array = signal<__nv_bfloat16>();
    cufftCreate(&plan);
    EXPECT(!cufftXtMakePlanMany(plan, 2, sizes, nullptr, 1, 1, CUDA_C_16BF, nullptr, 1, 1, CUDA_C_16BF, 1, &bytes,
                                CUDA_C_16BF));
    EXPECT(!cufftXtExec(plan, array, array, CUFFT_FORWARD) && !cufftDestroy(plan));
    for (int i = 0; i < NUMBERS; i++)
        EXPECT(array[i] == __float2bfloat16(spectrum[i]));
}

static void several_devices(const float *spectrum)
{
    cufftHandle plan;
    cudaLibXtDesc *array, *natural;
    int devices[] = {2, 0, 1};
    size_t bytes[3];
    float found[NUMBERS], *original = signal<float>();
    cufftCreate(&plan);
    EXPECT(!cufftXtSetGPUs(plan, 3, devices) && !cufftMakePlan2d(plan, ROWS, COLUMNS, CUFFT_C2C, bytes));
    EXPECT(!cufftXtMalloc(plan, &array, CUFFT_XT_FORMAT_INPLACE) &&
           !cufftXtMalloc(plan, &natural, CUFFT_XT_FORMAT_INPLACE));
    EXPECT(!cufftXtMemcpy(plan, array, original, CUFFT_COPY_HOST_TO_DEVICE));
    EXPECT(!cufftXtExecDescriptorC2C(plan, array, array, CUFFT_FORWARD));
    EXPECT(!cufftXtMemcpy(plan, found, array, CUFFT_COPY_DEVICE_TO_HOST));
    EXPECT(std::equal(found, found + NUMBERS, spectrum));

    // The second device has columns 6 to 10 when shuffled, and otherwise rows 3 to 5.
    cudaMemcpy(found, array->descriptor->data[1], 12 * sizeof(float), cudaMemcpyDefault);
    EXPECT(array->subFormat == CUFFT_XT_FORMAT_INPLACE_SHUFFLED && found[10] == spectrum[2 * (COLUMNS + 6)]);
    EXPECT(!cufftXtMemcpy(plan, natural, array, CUFFT_COPY_DEVICE_TO_DEVICE));
    cudaMemcpy(found, natural->descriptor->data[1], sizeof(float), cudaMemcpyDefault);
    EXPECT(found[0] == spectrum[2 * 3 * COLUMNS]);

    EXPECT(!cufftXtExecDescriptorC2C(plan, array, array, CUFFT_INVERSE) && array->subFormat == CUFFT_XT_FORMAT_INPLACE);
    EXPECT(!cufftXtMemcpy(plan, found, array, CUFFT_COPY_DEVICE_TO_HOST));
    for (int i = 0; i < NUMBERS; i++)
        EXPECT(fabsf(found[i] / (ROWS * COLUMNS) - original[i]) < 1e-5f);
    EXPECT(!cufftXtFree(array) && !cufftXtFree(natural) && !cufftDestroy(plan));
}

int main()
{
    callbacks<float, float, float2>(CUFFT_R2C, CUFFT_CB_LD_REAL, CUFFT_CB_ST_COMPLEX);
    callbacks<float, float2, float>(CUFFT_C2R, CUFFT_CB_LD_COMPLEX, CUFFT_CB_ST_REAL);
    callbacks<double, double, double2>(CUFFT_D2Z, CUFFT_CB_LD_REAL_DOUBLE, CUFFT_CB_ST_COMPLEX_DOUBLE);
    callbacks<double, double2, double>(CUFFT_Z2D, CUFFT_CB_LD_COMPLEX_DOUBLE, CUFFT_CB_ST_REAL_DOUBLE);

    cufftHandle plan, refused;
    auto *spectrum = (cufftComplex *)signal<float>();
    EXPECT(cufftPlan3d(&refused, 1 << 20, 1 << 20, 1 << 20, CUFFT_C2C) == CUFFT_INVALID_SIZE);
    EXPECT(!cufftPlan1d(&plan, COLUMNS, CUFFT_R2C, 1));
    EXPECT(cufftDestroy(refused) == CUFFT_INVALID_PLAN);
    EXPECT(cufftExecC2R(plan, spectrum, (float *)spectrum) == CUFFT_INVALID_VALUE);
    EXPECT(!cufftPlan2d(&plan, ROWS, COLUMNS, CUFFT_C2C));
    EXPECT(!cufftSetCompatibilityMode(plan, CUFFT_COMPATIBILITY_FFTW_PADDING));
    EXPECT(cufftSetCompatibilityMode(plan, (cufftCompatibility)0) == CUFFT_NOT_SUPPORTED);
    EXPECT(cufftExecC2C(plan, nullptr, spectrum, CUFFT_FORWARD) == CUFFT_INVALID_VALUE);
    EXPECT(!cufftExecC2C(plan, spectrum, spectrum, CUFFT_FORWARD) && !cufftDestroy(plan));
    bfloat16((float *)spectrum);
    several_devices((float *)spectrum);
}
