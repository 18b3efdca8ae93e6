// flags: -O1 -lcublasLt
// env: WARPCC_THREADS=4
// cuBLASLt's layouts, factors and epilogues, against their definitions. It passes on an H200 too.
#include "../cublas.cuh"

#include <cublasLt.h>
#include <numeric>

static cublasLtHandle_t handle;
static int failures;
static const size_t workspace_bytes = 32 << 20;
static char *workspace;

// Which algorithms exist differs between GPUs, and an H200 has none for the cases that this guards.
#ifdef __WARPCC__
static const bool has_every_algorithm = true;
#else
static const bool has_every_algorithm = false;
#endif

struct Case {
    int epilogue = CUBLASLT_EPILOGUE_DEFAULT;
    int options = 0; // bits: transpose A, transpose B, then A, B and C by rows
    int pointer_mode = CUBLASLT_POINTER_MODE_HOST;
    int m = 200, n = 136, k = 40;
};

static double gelu(double x) { return x * (1 + tanh(0.7978845608 * (x + 0.044715 * x * x * x))) / 2; }

template <class Type> struct Matmul : Case {
    enum { RELU = 2, BIAS = 4, DRELU = 8, BGRAD = 16, GELU = 32, DGELU = 64, AUX = 128, BGRADA = 256, BGRADB = 512 };
    static constexpr int batch = 2, stride = 72000, count = batch * stride, aux_step = 1152;
    Numbers<Type> a{count, 1}, b{count, 2}, c{count, 3}, d{count, 4}, bias{count, 5},
        aux{(size_t)batch * aux_step * n, 6};
    Numbers<float> factors{count, 7};
    const float host_factors[2] = {0.125f, -1};
    int wrong = 0;

    explicit Matmul(Case which) : Case(which) {}

    template <class Value>
    static void set(cublasLtMatmulDesc_t desc, cublasLtMatmulDescAttributes_t attribute, Value value)
    {
        failures += cublasLtMatmulDescSetAttribute(desc, attribute, (const void *)&value, sizeof value);
    }

    bool has(int bit) const { return options >> bit & 1; }

    cublasLtMatrixLayout_t layout(int rows, int columns, bool is_transposed, int order) const
    {
        if (is_transposed)
            std::swap(rows, columns);
        cublasLtMatrixLayout_t made;
        const int64_t offset = stride;
        cublasLtMatrixLayoutCreate(&made, tag<Type>, rows, columns, order ? columns : rows);
        cublasLtMatrixLayoutSetAttribute(made, CUBLASLT_MATRIX_LAYOUT_ORDER, &order, sizeof order);
        cublasLtMatrixLayoutSetAttribute(made, CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT, &batch, sizeof batch);
        cublasLtMatrixLayoutSetAttribute(made, CUBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET, &offset, sizeof offset);
        return made;
    }

    void multiply()
    {
        cublasLtMatmulDesc_t desc;
        cublasLtMatmulDescCreate(&desc, CUBLAS_COMPUTE_32F, CUDA_R_32F);
        set(desc, CUBLASLT_MATMUL_DESC_TRANSA, (int)has(0)), set(desc, CUBLASLT_MATMUL_DESC_TRANSB, (int)has(1));
        set(desc, CUBLASLT_MATMUL_DESC_POINTER_MODE, pointer_mode), set(desc, CUBLASLT_MATMUL_DESC_EPILOGUE, epilogue);
        if (epilogue & (BIAS | BGRAD | BGRADA | BGRADB))
            set(desc, CUBLASLT_MATMUL_DESC_BIAS_POINTER, bias.device),
                set(desc, CUBLASLT_MATMUL_DESC_BIAS_BATCH_STRIDE, (int64_t)stride);
        if (epilogue & AUX) {
            set(desc, CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_POINTER, aux.device);
            set(desc, CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_LD, (int64_t)aux_step);
            set(desc, CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_BATCH_STRIDE, (int64_t)aux_step * n);
        }
        cublasLtMatrixLayout_t al = layout(m, k, has(0), has(2)), bl = layout(k, n, has(1), has(3)),
                               cl = layout(m, n, false, has(4));
        cublasLtMatmulPreference_t preference;
        cublasLtMatmulPreferenceCreate(&preference);
        cublasLtMatmulPreferenceSetAttribute(preference, CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES, &workspace_bytes,
                                             sizeof workspace_bytes);
        cublasLtMatmulHeuristicResult_t best;
        int found = 0;
        wrong +=
            cublasLtMatmulAlgoGetHeuristic(handle, desc, al, bl, cl, cl, preference, 1, &best, &found) || found != 1;
        const float *alpha = pointer_mode ? factors.device : host_factors;
        const float *beta = pointer_mode % 4 ? factors.device + m : host_factors + 1;
        wrong += cublasLtMatmul(handle, desc, alpha, a.device, al, b.device, bl, beta, c.device, cl, d.device, cl,
                                &best.algo, workspace, workspace_bytes, nullptr);
        cublasLtMatmulPreferenceDestroy(preference), cublasLtMatmulDescDestroy(desc);
        cublasLtMatrixLayoutDestroy(al), cublasLtMatrixLayoutDestroy(bl), cublasLtMatrixLayoutDestroy(cl);
    }

    void expect(Type got, double wanted, double size = 1)
    {
        wrong += !(fabs((double)got - wanted) <= (sizeof(Type) == 2 ? 4e-3 : 1e-5) * (size + fabs(wanted)));
    }

    static bool bit(const std::vector<Type> &bits, int at)
    {
        return ((const uint8_t *)bits.data())[at / 8] >> at % 8 & 1;
    }

    double activate(double value, int at)
    {
        if (epilogue & AUX && epilogue & RELU)
            wrong += bit(aux.host, at) != (value >= 0);
        if (epilogue & AUX && epilogue & GELU)
            expect(aux.host[at], value);
        if (epilogue & DGELU)
            return value * (gelu((double)aux.first[at] + 1e-5) - gelu((double)aux.first[at] - 1e-5)) / 2e-5;
        if (epilogue & DRELU)
            return value * bit(aux.first, at);
        return epilogue & RELU ? fmax(value, 0) : epilogue & GELU ? gelu(value) : value;
    }

    void check(int item)
    {
        const int start = item * stride;
        std::vector<float> left(m * k), right(k * n);
        std::vector<double> sums(std::max(m, n));
        for (int p = 0; p < k; p++) {
            for (int i = 0; i < m; i++)
                sums[i] += (left[i * k + p] = a.first[start + (has(0) != has(2) ? i * k + p : i + p * m)]) *
                           !!(epilogue & BGRADA);
            for (int j = 0; j < n; j++)
                sums[j] += (right[j * k + p] = b.first[start + (has(1) != has(3) ? p * n + j : p + j * k)]) *
                           !!(epilogue & BGRADB);
        }
        for (int i = 0; i < m; i++) {
            const float alphas[] = {host_factors[0], factors.first[0], factors.first[i]};
            const float betas[] = {host_factors[1], factors.first[m], factors.first[m + i], 0, host_factors[1]};
            for (int j = 0; j < n; j++) {
                int at = start + (has(4) ? i * n + j : i + j * m);
                double value = alphas[std::min(pointer_mode, 2)] *
                               std::inner_product(&left[i * k], &left[i * k] + k, &right[j * k], 0.0f);
                value +=
                    betas[pointer_mode] * (float)c.first[at] + (epilogue & BIAS ? (float)bias.first[start + i] : 0);
                value = activate(value, i + (j + item * n) * aux_step);
                expect(d.host[at], value, epilogue & DGELU ? 30 : 1);
                sums[i] += epilogue & BGRAD ? value : 0;
            }
        }
        for (int i = 0; epilogue & (BGRAD | BGRADA | BGRADB) && i < (epilogue & BGRADB ? n : m); i++)
            expect(bias.host[start + i], sums[i], 30);
    }

    void run()
    {
        bool is_rare = pointer_mode > CUBLASLT_POINTER_MODE_DEVICE || (epilogue & BGRADA && has(0)) ||
                       (epilogue & BGRADB && !has(1));
        if (is_rare && !has_every_algorithm)
            return;
        for (Numbers<Type> *each : {&a, &b, &c, &d, &bias, &aux})
            each->reset(each->first.size());
        factors.reset(count);
        multiply();
        for (Numbers<Type> *each : {&d, &bias, &aux})
            each->fetch(each->first.size());
        check(0), check(1);
        if (wrong)
            printf("%d wrong: %zu bytes, epilogue %d, options %d, pointer mode %d, m %d\n", wrong, sizeof(Type),
                   epilogue, options, pointer_mode, m);
        failures += wrong;
    }
};

// C = 2 A' - B, from halves to floats in either order.
static void transform(int order)
{
    const int m = 70, n = 45, count = m * n;
    Numbers<half> a(count, 1), b(count, 2);
    Numbers<float> c(count, 3);
    a.reset(count), b.reset(count);
    const float alpha = 2, beta = -1;
    const cublasOperation_t transposed = CUBLAS_OP_T;
    cublasLtMatrixLayoutOpaque_t al, bl, cl;
    cublasLtMatrixTransformDescOpaque_t desc;
    cublasLtMatrixLayoutInit(&al, CUDA_R_16F, n, m, n), cublasLtMatrixLayoutInit(&bl, CUDA_R_16F, m, n, m);
    cublasLtMatrixLayoutInit(&cl, CUDA_R_32F, m, n, order ? n : m);
    cublasLtMatrixLayoutSetAttribute(&cl, CUBLASLT_MATRIX_LAYOUT_ORDER, &order, sizeof order);
    cublasLtMatrixTransformDescInit(&desc, CUDA_R_32F);
    cublasLtMatrixTransformDescSetAttribute(&desc, CUBLASLT_MATRIX_TRANSFORM_DESC_TRANSA, &transposed,
                                            sizeof transposed);
    int wrong =
        cublasLtMatrixTransform(handle, &desc, &alpha, a.device, &al, &beta, b.device, &bl, c.device, &cl, nullptr);
    c.fetch(count);
    for (int i = 0; i < m; i++)
        for (int j = 0; j < n; j++)
            wrong += c.host[order ? i * n + j : i + j * m] != 2 * (float)a.first[i * n + j] - (float)b.first[i + j * m];
    if (wrong)
        printf("%d wrong in the transform to order %d\n", wrong, order);
    failures += wrong;
}

int main()
{
    cublasLtCreate(&handle), cudaMalloc(&workspace, workspace_bytes);
    for (int options = 0; options < 32; options++)
        options % 3 ? Matmul<float>({1, options}).run() : Matmul<nv_bfloat16>({1, options}).run();
    for (int mode = CUBLASLT_POINTER_MODE_DEVICE; mode <= CUBLASLT_POINTER_MODE_ALPHA_DEVICE_VECTOR_BETA_HOST; mode++)
        Matmul<float>({1, mode % 2 * 16, mode}).run();
    for (int epilogue :
         {CUBLASLT_EPILOGUE_BIAS, CUBLASLT_EPILOGUE_RELU, CUBLASLT_EPILOGUE_RELU_AUX_BIAS,
          CUBLASLT_EPILOGUE_DRELU_BGRAD, CUBLASLT_EPILOGUE_GELU, CUBLASLT_EPILOGUE_GELU_AUX_BIAS,
          CUBLASLT_EPILOGUE_DGELU, CUBLASLT_EPILOGUE_DGELU_BGRAD, CUBLASLT_EPILOGUE_BGRADA, CUBLASLT_EPILOGUE_BGRADB}) {
        Matmul<float>({epilogue, 1}).run();
        Matmul<half>({epilogue, 2, 0, 20, 2100, 8}).run();
        Matmul<float>({epilogue, 0, 0, 1100, 9, 30}).run();
        Matmul<float>({epilogue, 3, 0, 20, 20, 600}).run();
    }
    Matmul<float>({CUBLASLT_EPILOGUE_RELU, 16}).run(), Matmul<half>({CUBLASLT_EPILOGUE_GELU, 17}).run();
    transform(CUBLASLT_ORDER_COL), transform(CUBLASLT_ORDER_ROW);
    return cublasLtDestroy(handle) || failures;
}
