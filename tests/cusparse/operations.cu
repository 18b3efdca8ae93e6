// cuSPARSE's operations agree with dense arithmetic, in every format, type and direction.
#include "../common.cuh"

#include <cassert>
#include <complex>
#include <cusparse.h>

#define OK(call) assert((call) == CUSPARSE_STATUS_SUCCESS)

using Number = std::complex<double>;
using Matrix = std::vector<std::vector<Number>>;

static const cusparseOperation_t PLAIN = CUSPARSE_OPERATION_NON_TRANSPOSE;
static const cusparseOperation_t operations[] = {PLAIN, CUSPARSE_OPERATION_TRANSPOSE,
                                                 CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE};
static cusparseHandle_t handle;

template <class T> void store(T &to, Number from) { to = from.real(); }
template <class T> void store(std::complex<T> &to, Number from) { to = from; }

template <class T> T *managed(const std::vector<T> &values)
{
    T *copy = managed<T>(values.size() + 1);
    std::copy(values.begin(), values.end(), copy);
    return copy;
}

// Small whole numbers, which a real type keeps real. A sparse one has a heavy diagonal.
template <class T> Matrix random_matrix(size_t rows, size_t columns, bool sparse)
{
    static unsigned seed;
    Matrix m(rows, std::vector<Number>(columns));
    for (size_t i = 0; i < rows; i++)
        for (size_t j = 0; j < columns; j++) {
            T value;
            unsigned bits = scramble(seed++);
            store(value, Number(bits % 5 + (sparse && i == j ? 50.0 : 1.0), bits / 5 % 3));
            m[i][j] = sparse && i != j && bits / 15 % 3 ? Number() : Number(value);
        }
    return m;
}

static Matrix turned(cusparseOperation_t operation, const Matrix &m)
{
    Matrix result(m[0].size(), std::vector<Number>(m.size()));
    for (size_t i = 0; i < m.size(); i++)
        for (size_t j = 0; j < m[0].size(); j++)
            result[j][i] = operation == CUSPARSE_OPERATION_TRANSPOSE ? m[i][j] : conj(m[i][j]);
    return operation == PLAIN ? m : result;
}

static Number product_at(const Matrix &a, const Matrix &b, size_t i, size_t j)
{
    Number sum;
    for (size_t k = 0; k < b.size(); k++)
        sum += a[i][k] * b[k][j];
    return sum;
}

template <class T, class Index, cudaDataType TYPE> struct Suite {
    static const auto INDEX = sizeof(Index) == 4 ? CUSPARSE_INDEX_32I : CUSPARSE_INDEX_64I;
    static const auto BASE = sizeof(T) == 8 ? CUSPARSE_INDEX_BASE_ONE : CUSPARSE_INDEX_BASE_ZERO;

    static cusparseSpMatDescr_t sparse(const Matrix &m, cusparseFormat_t format)
    {
        Matrix stored = turned(format == CUSPARSE_FORMAT_CSC ? CUSPARSE_OPERATION_TRANSPOSE : PLAIN, m);
        std::vector<Index> offsets = {BASE}, outer, inner;
        std::vector<T> values;
        for (size_t i = 0; i < stored.size(); i++) {
            for (size_t j = 0; j < stored[i].size(); j++)
                if (stored[i][j] != 0.0) {
                    outer.push_back(i + BASE);
                    inner.push_back(j + BASE);
                    store(values.emplace_back(), stored[i][j]);
                }
            offsets.push_back(values.size() + BASE);
        }
        cusparseSpMatDescr_t made;
        if (format == CUSPARSE_FORMAT_COO)
            OK(cusparseCreateCoo(&made, m.size(), m[0].size(), values.size(), managed(outer), managed(inner),
                                 managed(values), INDEX, BASE, TYPE));
        else
            OK((format == CUSPARSE_FORMAT_CSR ? cusparseCreateCsr : cusparseCreateCsc)(
                &made, m.size(), m[0].size(), values.size(), managed(offsets), managed(inner), managed(values), INDEX,
                INDEX, BASE, TYPE));
        return made;
    }

    static T *by_rows(const Matrix &m)
    {
        std::vector<T> values;
        for (const auto &row : m)
            for (Number value : row)
                store(values.emplace_back(), value);
        return managed(values);
    }

    static void multiply(cusparseFormat_t format, cusparseOperation_t operation, cusparseOperation_t b_operation,
                         size_t rows, size_t columns)
    {
        Matrix a = random_matrix<T>(rows, 7, true), b = random_matrix<T>(7, columns, false),
               c = random_matrix<T>(rows, columns, false);
        cusparseSpMatDescr_t left = sparse(turned(operation, a), format);
        Matrix right = turned(b_operation, b);
        T *result = by_rows(turned(CUSPARSE_OPERATION_TRANSPOSE, c)), alpha = 2, beta = 3;
        cusparseConstDnMatDescr_t b_matrix;
        cusparseDnMatDescr_t c_matrix;
        OK(cusparseCreateConstDnMat(&b_matrix, right.size(), right[0].size(), right[0].size(), by_rows(right), TYPE,
                                    CUSPARSE_ORDER_ROW));
        OK(cusparseCreateDnMat(&c_matrix, rows, columns, rows, result, TYPE, CUSPARSE_ORDER_COL));
        OK(cusparseSpMM(handle, operation, b_operation, &alpha, left, b_matrix, &beta, c_matrix, TYPE,
                        CUSPARSE_SPMM_ALG_DEFAULT, nullptr));
        OK(cusparseDestroySpMat(left));
        cudaDeviceSynchronize();
        for (size_t i = 0; i < rows; i++)
            for (size_t j = 0; j < columns; j++)
                assert(Number(result[j * rows + i]) == 2.0 * product_at(a, b, i, j) + 3.0 * c[i][j]);
    }

    static void solve(cusparseFormat_t format, cusparseOperation_t operation, cusparseFillMode_t fill,
                      cusparseDiagType_t diagonal)
    {
        const size_t n = 6;
        Matrix a = random_matrix<T>(n, n, true), b = random_matrix<T>(n, 1, false), x = b;
        cusparseSpMatDescr_t triangle = sparse(a, format);
        OK(cusparseSpMatSetAttribute(triangle, CUSPARSE_SPMAT_FILL_MODE, &fill, sizeof fill));
        OK(cusparseSpMatSetAttribute(triangle, CUSPARSE_SPMAT_DIAG_TYPE, &diagonal, sizeof diagonal));
        T *values = by_rows(b), alpha = 2;
        cusparseDnVecDescr_t vector;
        cusparseSpSVDescr_t solver;
        OK(cusparseCreateDnVec(&vector, n, values, TYPE));
        OK(cusparseSpSV_createDescr(&solver));
        OK(cusparseSpSV_analysis(handle, operation, &alpha, triangle, vector, vector, TYPE, CUSPARSE_SPSV_ALG_DEFAULT,
                                 solver, nullptr));
        OK(cusparseSpSV_solve(handle, operation, &alpha, triangle, vector, vector, TYPE, CUSPARSE_SPSV_ALG_DEFAULT,
                              solver));
        cudaDeviceSynchronize();
        for (size_t i = 0; i < n; i++) {
            x[i][0] = values[i];
            for (size_t j = 0; j < n; j++)
                if (i == j ? diagonal == CUSPARSE_DIAG_TYPE_UNIT : (j > i) != (fill == CUSPARSE_FILL_MODE_UPPER))
                    a[i][j] = i == j;
        }
        for (size_t i = 0; i < n; i++)
            assert(abs(product_at(turned(operation, a), x, i, 0) - 2.0 * b[i][0]) < 1e-4);
    }

    static void run()
    {
        for (cusparseOperation_t operation : operations)
            for (cusparseFormat_t format : {CUSPARSE_FORMAT_CSR, CUSPARSE_FORMAT_CSC, CUSPARSE_FORMAT_COO}) {
                for (cusparseOperation_t b_operation : operations)
                    multiply(format, operation, b_operation, 5, 11);
                multiply(format, operation, PLAIN, 1001, 21); // enough for several workers
                for (int i = 0; i < 4 && format != CUSPARSE_FORMAT_COO; i++)
                    solve(format, operation, cusparseFillMode_t(i % 2), cusparseDiagType_t(i / 2));
            }
    }
};

// A graph reads a scalar in device memory when it runs, and with beta 0 nothing reads the old result.
static void test_vector_in_graph()
{
    using Floats = Suite<float, int, CUDA_R_32F>;
    cusparseSpMatDescr_t a = Floats::sparse({{1, 2}, {0, 0}, {0, 3}}, CUSPARSE_FORMAT_CSR);
    float *scalars = managed<float>({1, 0}), *result = managed<float>({NAN, NAN, NAN});
    cusparseDnVecDescr_t x, y;
    OK(cusparseCreateDnVec(&x, 2, managed<float>({10, 1}), CUDA_R_32F));
    OK(cusparseCreateDnVec(&y, 3, result, CUDA_R_32F));
    auto multiply = [&](cusparseHandle_t with, cusparseOperation_t operation, cudaDataType type) {
        return cusparseSpMV(with, operation, scalars, a, x, scalars + 1, y, type, CUSPARSE_SPMV_ALG_DEFAULT, nullptr);
    };
    assert(multiply(nullptr, PLAIN, CUDA_R_32F) == CUSPARSE_STATUS_NOT_INITIALIZED);
    assert(multiply(handle, CUSPARSE_OPERATION_TRANSPOSE, CUDA_R_32F) == CUSPARSE_STATUS_INVALID_VALUE);
    assert(multiply(handle, PLAIN, CUDA_R_16F) == CUSPARSE_STATUS_NOT_SUPPORTED);

    cudaGraph_t graph;
    cudaGraphExec_t replay;
    OK(cusparseSetStream(handle, cudaStreamPerThread));
    OK(cusparseSetPointerMode(handle, CUSPARSE_POINTER_MODE_DEVICE));
    cudaStreamBeginCapture(cudaStreamPerThread, cudaStreamCaptureModeGlobal);
    OK(multiply(handle, PLAIN, CUDA_R_32F));
    cudaStreamEndCapture(cudaStreamPerThread, &graph);
    cudaGraphInstantiate(&replay, graph);
    scalars[0] = 2;
    cudaGraphLaunch(replay, nullptr);
    cudaDeviceSynchronize();
    assert(result[0] == 24 && result[1] == 0 && result[2] == 6);
}

static void test_older_calls()
{
    const auto ONE = CUSPARSE_INDEX_BASE_ONE;
    const auto POLICY = CUSPARSE_SOLVE_POLICY_USE_LEVEL;
    const std::vector<int> rows = {1, 1, 1, 2, 2, 3, 3};
    int *offsets = managed(std::vector<int>(4)), *again = managed(std::vector<int>(7)), pivot = 0;
    int *columns = managed<int>({1, 2, 3, 1, 2, 1, 3});
    OK(cusparseXcoo2csr(handle, managed(rows), 7, 3, offsets, ONE));
    OK(cusparseXcsr2coo(handle, offsets, 7, 3, again, ONE));

    // Eliminating the first column would fill the two empty places.
    cusparseMatDescr_t description;
    csrilu02Info_t info;
    double *values = managed<double>({2, 4, 6, 1, 5, 4, 13});
    OK(cusparseCreateMatDescr(&description));
    OK(cusparseSetMatIndexBase(description, ONE));
    OK(cusparseCreateCsrilu02Info(&info));
    OK(cusparseDcsrilu02_analysis(handle, 3, 7, description, values, offsets, columns, info, POLICY, nullptr));
    OK(cusparseDcsrilu02(handle, 3, 7, description, values, offsets, columns, info, POLICY, nullptr));
    OK(cusparseXcsrilu02_zeroPivot(handle, info, &pivot));
    assert(pivot == -1 && std::vector<int>(again, again + 7) == rows);
    assert(std::vector<double>(values, values + 7) == std::vector<double>({2, 4, 6, 0.5, 3, 2, 1}));

    OK(cusparseDcsrilu02(handle, 3, 7, description, managed<double>({2, 4, 6, 1, 2, 4, 13}), offsets, columns, info,
                         POLICY, nullptr));
    assert(cusparseXcsrilu02_zeroPivot(handle, info, &pivot) == CUSPARSE_STATUS_ZERO_PIVOT && pivot == 2);
    columns[6] = 2;
    OK(cusparseDcsrilu02_analysis(handle, 3, 7, description, values, offsets, columns, info, POLICY, nullptr));
    assert(cusparseXcsrilu02_zeroPivot(handle, info, &pivot) == CUSPARSE_STATUS_ZERO_PIVOT && pivot == 3);
    OK(cusparseDestroyCsrilu02Info(info));
}

int main()
{
    OK(cusparseCreate(&handle));
    Suite<float, int, CUDA_R_32F>::run();
    Suite<double, long long, CUDA_R_64F>::run();
    Suite<std::complex<float>, int, CUDA_C_32F>::run();
    Suite<std::complex<double>, int, CUDA_C_64F>::run();
    test_older_calls();
    test_vector_in_graph();
    OK(cusparseDestroy(handle));
}
