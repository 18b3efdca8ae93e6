// flags: -O1 -lcublas
// env: WARPCC_THREADS=4
// cuBLAS with 16-bit floats and 8-bit integers.
#include "../cublas.cuh"

#define RUN(function, ...) digest.note(function(handle, __VA_ARGS__))

static cublasHandle_t handle;
static Digest digest;
static const cublasOperation_t N = CUBLAS_OP_N, T = CUBLAS_OP_T;

// The larger shapes have several tiles and panels.
template <class In, class Out, class Scale> void products(const char *name, cublasComputeType_t compute, int depth)
{
    const int shapes[][3] = {{12, 8, 20}, {2100, 36, 24}, {40, 2100, 24}, {48, 32, depth}};
    const size_t count = 2 * 2100 * 40;
    Numbers<In> a(count, 1), b(count, 2);
    Numbers<Out> c(count, 3);
    a.reset(count), b.reset(count);
    const Scale alpha = 2, beta = -1;
    for (const auto &[m, n, k] : shapes) {
        for (int i = 0; i < (tag<Out> == CUDA_R_32I ? 1 : 4); i++) {
            cublasOperation_t ta = i & 1 ? N : T, tb = i & 2 ? T : N;
            int lda = ta ? k : m, ldb = tb ? n : k;
            c.reset(count);
            if (i % 3)
                RUN(cublasGemmEx, ta, tb, m, n, k, &alpha, a.device, tag<In>, lda, b.device, tag<In>, ldb, &beta,
                    c.device, tag<Out>, m, compute, CUBLAS_GEMM_DEFAULT_TENSOR_OP);
            else
                RUN(cublasGemmStridedBatchedEx, ta, tb, m, n, k, &alpha, a.device, tag<In>, lda, m * k, b.device,
                    tag<In>, ldb, 0, &beta, c.device, tag<Out>, m, m * n, 2, compute, CUBLAS_GEMM_DEFAULT);
            digest.add(c, count);
        }
    }
    digest.print("gemm of ", name);
}

template <class Narrow, class Gemv> void vectors(const char *name, Gemv gemv)
{
    const int n = 5000, count = 3 * n;
    const cudaDataType type = tag<Narrow>, wide = CUDA_R_32F;
    Numbers<Narrow> x(count, 1), y(count, 2), z(count, 3);
    x.reset(count), y.reset(count), z.reset(count);
    const float alpha = 2, beta = -1;
    Narrow result;
    RUN(cublasDotEx, n, x.device, type, 2, y.device, type, -1, &result, type, wide), digest.add((double)result);
    RUN(cublasNrm2Ex, n, x.device, type, 3, &result, type, wide), digest.add((double)result);
    RUN(cublasAxpyEx, n, &alpha, wide, x.device, type, -2, y.device, type, 3, wide);
    RUN(cublasScalEx, n, &beta, wide, x.device, type, 2, wide);
    const Narrow cosine = 2, sine = -1;
    RUN(cublasRotEx, n, x.device, type, 1, y.device, type, -2, &cosine, &sine, type, wide);
    digest.add(x, count), digest.add(y, count);
    digest.print("level 1 of ", name);
    x.reset(count), y.reset(count);
    for (cublasOperation_t op : {N, T})
        RUN(gemv, op, 9, 7, &alpha, x.device, 10, 70, y.device, 2, 5, &beta, z.device, 3, 40, 4);
    digest.add(z, count);
    digest.print("gemv of ", name);
}

void older_forms()
{
    const int n = 8, count = 4 * n * n;
    Numbers<half> a(count, 1), b(count, 2);
    Numbers<float> c(count, 3);
    a.reset(count), b.reset(count), c.reset(count);
    const half half_one = 1;
    const float factors[] = {1, -1};
    RUN(cublasHgemm, N, T, n, n, n, &half_one, a.device, n, a.device + 5, n, &half_one, b.device, n);
    RUN(cublasSgemmEx, T, N, n, n, n, factors, a.device, CUDA_R_16F, n, b.device, CUDA_R_16F, n, factors, c.device,
        CUDA_R_32F, n);
    RUN(cublasGemmEx, N, N, n, n, n, factors, a.device, CUDA_R_16F, n, b.device, CUDA_R_16F, n, factors, c.device,
        CUDA_R_32F, n, CUDA_R_32F, CUBLAS_GEMM_DEFAULT);
    digest.add(c, count);
    digest.print("older forms");

    c.reset(count);
    float *items[] = {c.device, c.device + 32, c.device + 64, c.device + 96, c.device + 128, c.device + 160},
          **list = zeros<float *>(6);
    cudaMemcpy((void *)list, (void *)items, sizeof items, cudaMemcpyHostToDevice);
    const cublasOperation_t ops[] = {N, T};
    const int sizes[] = {4, 3}, groups[] = {1, 2};
    RUN(cublasSgemmGroupedBatched, ops, ops, sizes, sizes, sizes, factors, list, sizes, list, sizes, factors, list + 3,
        sizes, 2, groups);
    digest.add(c, count);
    digest.print("grouped");
}

int main()
{
    cublasCreate(&handle);
    cublasSetMathMode(handle, CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION);
    products<half, half, half>("halves", CUBLAS_COMPUTE_16F, 600);
    products<half, half, float>("halves, summed as floats", CUBLAS_COMPUTE_32F, 1100);
    products<half, float, float>("halves to floats", CUBLAS_COMPUTE_32F, 1100);
    products<nv_bfloat16, nv_bfloat16, float>("bfloats", CUBLAS_COMPUTE_32F, 1100);
    products<nv_bfloat16, float, float>("bfloats to floats", CUBLAS_COMPUTE_32F, 1100);
    products<int8_t, int, int>("bytes to ints", CUBLAS_COMPUTE_32I, 1100);
    products<int8_t, float, float>("bytes to floats", CUBLAS_COMPUTE_32F, 1100);
    products<float, float, float>("floats", CUBLAS_COMPUTE_32F_FAST_TF32, 64);
    products<double, double, double>("doubles", CUBLAS_COMPUTE_64F, 64);
    vectors<half>("halves", cublasHSHgemvStridedBatched);
    vectors<nv_bfloat16>("bfloats", cublasTSTgemvStridedBatched);
    older_forms();
    return cublasDestroy(handle) || cudaDeviceSynchronize();
}
