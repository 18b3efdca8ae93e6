// flags: -O1 -lcublas
// env: WARPCC_THREADS=6
// Every routine of cuBLAS in all four types and with every option, at a size that one core does and one that is cut up.
#include "../cublas.cuh"

#include <tuple>

#define PICK(s, d, c, z) std::get<type>(std::make_tuple(s, d, c, z))
#define BLAS(name) PICK(cublasS##name, cublasD##name, cublasC##name, cublasZ##name)
#define EITHER(real, complex) PICK(cublasS##real, cublasD##real, cublasC##complex, cublasZ##complex)
#define RUN(function, ...) digest.note(function(handle, __VA_ARGS__))

static cublasHandle_t handle;
static const cublasOperation_t operations[] = {CUBLAS_OP_N, CUBLAS_OP_T, CUBLAS_OP_C};
static const cublasFillMode_t fills[] = {CUBLAS_FILL_MODE_LOWER, CUBLAS_FILL_MODE_UPPER};
static const cublasSideMode_t sides[] = {CUBLAS_SIDE_LEFT, CUBLAS_SIDE_RIGHT};

struct Case {
    int m, n, k, ld, incx, incy;
    cublasOperation_t op, op2;
    cublasFillMode_t fill;
    cublasSideMode_t side;
    cublasDiagType_t diag;
};

template <int type, class T, class Real> struct Suite {
    static constexpr int parts = type < 2 ? 1 : 2, capacity = 420000 * parts;
    Numbers<Real> as{capacity, 1}, bs{capacity, 2}, cs{capacity, 3};
    T *a = (T *)as.device, *b = (T *)bs.device, *c = (T *)cs.device;
    Real factors[6] __attribute__((aligned(16))) = {2, -1, -3, 1, 0, 0};
    const T *alpha = (T *)factors, *beta = (T *)(factors + 2), *zero = (T *)(factors + 4);
    Digest digest;
    size_t extent = 0;

    void reset(size_t elements)
    {
        extent = elements * parts;
        as.reset(extent), bs.reset(extent), cs.reset(extent);
    }

    void finish(const char *name)
    {
        const char letter[] = {"SDCZ"[type], 0};
        digest.print(letter, name);
    }

    // Gives A small entries and twos on its diagonal, so that solving with it is accurate.
    template <class Place> void tame(int n, Place place)
    {
        for (size_t i = 0; i < extent; i++)
            as.host[i] = as.first[i] / 256;
        for (int i = 0; i < n; i++)
            as.host[place(i) * parts] = 2;
        as.upload(as.host, extent);
    }

    // A small size has every combination of options, and a large one a few.
    template <class Run> void each(const char *name, int large, Run run)
    {
        for (int i = 0; i < 72; i++) {
            bool is_large = i % 13 == 0;
            Case o = {is_large ? large : 7, is_large ? large - 27 : 5, is_large ? 37 : 3};
            o.ld = o.m + 2, o.incx = i % 5 ? 1 : -2, o.incy = i % 7 < 3 ? 1 : i % 7 < 5 ? 3 : -1;
            o.op = operations[i % 3], o.op2 = operations[i / 24];
            o.fill = fills[i / 3 % 2], o.side = sides[i / 6 % 2], o.diag = (cublasDiagType_t)(i / 12 % 2);
            reset((size_t)o.ld * o.m);
            run(o);
        }
        finish(name);
    }
#define CASES(name, large, output, ...)                                                                                \
    each(name, large, [&](Case o) {                                                                                    \
        __VA_ARGS__;                                                                                                   \
        digest.add(output, extent);                                                                                    \
    })

    template <class Run> void vectors(const char *name, Run run)
    {
        const int cases[][3] = {{0, 1, 1},   {1, 1, 1},      {9, 1, 1},      {9, 2, -3},
                                {9, -1, -2}, {200001, 1, 1}, {200001, 2, -1}};
        for (const auto &o : cases) {
            reset(o[0] * 2 + 20);
            run(o[0], o[1], o[2]);
            digest.add(as, extent), digest.add(bs, extent);
        }
        finish(name);
    }
#define VECTORS(name, ...) vectors(name, [&](int n, int incx, [[maybe_unused]] int incy) { __VA_ARGS__; })

    template <class Result, class Function, class... Arguments> void answer(Function function, Arguments... arguments)
    {
        alignas(16) Result result[2] = {99, 0};
        digest.note(function(handle, arguments..., (std::conditional_t<sizeof...(arguments) == 5, T, Result> *)result));
        digest.add((double)result[0]), digest.add((double)result[1]);
    }

    void plant(int n, int incx, Real others, Real value)
    {
        for (size_t i = 0; i < extent; i++)
            as.host[i] = as.first[i] + others;
        for (int i = n * 5 / 8; i < n; i += n / 4 + 1)
            for (int part = 0; part < parts; part++)
                as.host[i * abs(incx) * parts + part] = value;
        as.upload(as.host, extent);
    }

    void level1()
    {
        VECTORS("amax", plant(n, incx, 0, -9);
                answer<int>(PICK(cublasIsamax, cublasIdamax, cublasIcamax, cublasIzamax), n, a, incx));
        VECTORS("amin", plant(n, incx, 9, -1);
                answer<int64_t>(PICK(cublasIsamin_64, cublasIdamin_64, cublasIcamin_64, cublasIzamin_64), n, a, incx));
        VECTORS("asum", answer<Real>(PICK(cublasSasum, cublasDasum, cublasScasum, cublasDzasum), n, a, incx));
        VECTORS("nrm2", answer<Real>(PICK(cublasSnrm2, cublasDnrm2, cublasScnrm2, cublasDznrm2), n, a, incx));
        VECTORS("dotu", answer<Real>(EITHER(dot, dotu), n, a, incx, b, incy));
        VECTORS("dotc", answer<Real>(EITHER(dot_64, dotc_64), n, a, incx, b, incy));
        VECTORS("dot with one number", answer<Real>(EITHER(dot, dotu), n, a + 1, 0 * incx, b, incy));
        VECTORS("axpy", RUN(BLAS(axpy), n, alpha, a, incx, b, incy));
        VECTORS("copy", RUN(BLAS(copy), n, a, incx, b, incy));
        VECTORS("copy of one number", RUN(BLAS(copy), n, a + 1, 0 * incx, b, incy));
        VECTORS("swap", RUN(BLAS(swap), n, a, incx, b, incy));
        VECTORS("scal", RUN(BLAS(scal), n, alpha, a, incx));
        VECTORS("scal by a real", RUN(PICK(cublasSscal, cublasDscal, cublasCsscal, cublasZdscal), n, factors, a, incx));
        VECTORS("rot", RUN(BLAS(rot), n, a, incx, b, incy, factors, beta));
        VECTORS("rot by a real",
                RUN(PICK(cublasSrot, cublasDrot, cublasCsrot, cublasZdrot), n, a, incx, b, incy, factors, factors + 2));
        if constexpr (parts == 1)
            VECTORS(
                "rotm", for (int flag = -2; flag < 2; flag++) {
                    const Real matrix[] = {(Real)flag, 2, -3, 1, 4};
                    RUN(PICK(cublasSrotm, cublasDrotm, 0, 0), n, a, incx, b, incy, matrix);
                });
    }

    void rotations()
    {
        const Real pairs[][4] = {{3, 1, 4, -2}, {-4, 0, 3, 0}, {0, 0, 2, 1}, {2, 1, 0, 0}, {0, 0, 0, 0}};
        for (const auto &pair : pairs) {
            alignas(16) Real v[8] = {pair[0], pair[1], pair[2], pair[3]};
            RUN(BLAS(rotg), (T *)v, (T *)(v + 2), v + 4, (T *)(v + 6));
            printf("%crotg:", "SDCZ"[type]);
            for (Real value : v)
                printf(" %.3f", value + 0.0);
            if constexpr (parts == 1) {
                Real w[9] = {2, 3, pair[0], pair[2]};
                RUN(PICK(cublasSrotmg, cublasDrotmg, 0, 0), w, w + 1, w + 2, w + 3, w + 4);
                printf(", rotmg:");
                for (Real value : w)
                    printf(" %.3f", value + 0.0);
            }
            printf("\n");
        }
    }

#define A a, o.ld
#define X b, o.incx
#define Y c, o.incy
#define BAND (o.n - 3)
    void level2()
    {
        CASES("gemv", 400, cs, RUN(BLAS(gemv), o.op, o.m, o.n, alpha, A, X, beta, Y));
        CASES("gbmv", 400, cs, RUN(BLAS(gbmv_64), o.op, o.n, o.m, o.m / 3, o.m * 3 / 5, alpha, A, X, beta, Y));
        CASES("symv", 400, cs, RUN(BLAS(symv), o.fill, o.n, alpha, A, X, beta, Y));
        CASES("hemv", 400, cs, RUN(EITHER(symv, hemv), o.fill, o.n, alpha, A, X, beta, Y));
        CASES("hbmv", 420, cs, RUN(EITHER(sbmv, hbmv), o.fill, o.n, BAND, alpha, A, X, beta, Y));
        CASES("hpmv", 400, cs, RUN(EITHER(spmv, hpmv), o.fill, o.n, alpha, a, X, beta, Y));
        CASES("geru", 400, as, RUN(EITHER(ger, geru), o.m, o.n, alpha, X, Y, A));
        CASES("gerc", 70, as, RUN(EITHER(ger, gerc), o.m, o.n, alpha, X, Y, A));
        CASES("syr", 400, as, RUN(BLAS(syr), o.fill, o.n, alpha, X, A));
        CASES("syr2", 400, as, RUN(BLAS(syr2), o.fill, o.n, alpha, X, Y, A));
        CASES("her", 400, as, RUN(EITHER(syr, her), o.fill, o.n, factors, X, A));
        CASES("her2", 400, as, RUN(EITHER(syr2, her2), o.fill, o.n, alpha, X, Y, A));
        CASES("hpr", 400, as, RUN(EITHER(spr, hpr), o.fill, o.n, factors, X, a));
        CASES("hpr2", 400, as, RUN(EITHER(spr2, hpr2), o.fill, o.n, alpha, X, Y, a));
        CASES("tpttr", 70, as, RUN(BLAS(tpttr), o.fill, o.n, b, A));
        CASES("trttp", 70, bs, RUN(BLAS(trttp), o.fill, o.n, A, b));
        for (int i = 0; i < 6; i++) {
            reset(210000);
            RUN(BLAS(gbmv), operations[i % 3], i < 3 ? 60000 : 9000, 30000, 2, 3, alpha, a, 7, b, 1, beta, c, -1);
            RUN(EITHER(sbmv, hbmv), fills[i / 3], 30000, 5, alpha, a, 7, b, -1, beta, c, 2);
            RUN(BLAS(tbmv), fills[i / 3], operations[i % 3], CUBLAS_DIAG_NON_UNIT, 30000, 5, a, 7, c, 1);
            digest.add(cs, 60000 * parts);
        }
        finish("gbmv, hbmv and tbmv of long bands");
#define TRIANGLE o.fill, o.op, o.diag, o.n
#define THERE_AND_BACK(kind, place, ...)                                                                               \
    CASES(#kind "mv and " #kind "sv", 540, bs, tame(o.n, [&](int i) { return place; });                                \
          RUN(BLAS(kind##mv), TRIANGLE, __VA_ARGS__); digest.add(bs, extent, 256);                                     \
          RUN(BLAS(kind##sv), TRIANGLE, __VA_ARGS__))
        THERE_AND_BACK(tr, i + i * o.ld, A, X);
        THERE_AND_BACK(tb, BAND * o.fill + i * o.ld, BAND, A, X);
        THERE_AND_BACK(tp, o.fill ? i * (i + 3) / 2 : i * (2 * o.n - i + 1) / 2, a, X);
    }

#define B b, o.ld
#define C c, o.ld
    void level3()
    {
        CASES("gemm", 270, cs, RUN(BLAS(gemm), o.op, o.op2, o.m, o.n, o.k, alpha, A, B, beta, C));
        reset(capacity / parts);
        RUN(BLAS(gemm), CUBLAS_OP_N, CUBLAS_OP_T, 50, 30, 1100, alpha, a, 52, b, 31, beta, c, 53);
        digest.add(cs, 2000 * parts), finish("gemm, deep");
        CASES("symm", 170, cs, RUN(BLAS(symm), o.side, o.fill, o.m, o.n, alpha, A, B, beta, C));
        CASES("hemm", 170, cs, RUN(EITHER(symm, hemm), o.side, o.fill, o.m, o.n, alpha, A, B, beta, C));
#define SYMMETRIC o.fill, o.op ? CUBLAS_OP_T : o.op, o.n, o.k
#define HERMITIAN o.fill, o.op ? CUBLAS_OP_C : o.op, o.n, o.k
        CASES("syrk", 270, cs, RUN(BLAS(syrk), SYMMETRIC, alpha, A, beta, C));
        CASES("syr2k", 270, cs, RUN(BLAS(syr2k), SYMMETRIC, alpha, A, B, beta, C));
        CASES("syrkx", 270, cs, RUN(BLAS(syrkx), SYMMETRIC, alpha, A, B, beta, C));
        CASES("herk", 270, cs, RUN(EITHER(syrk, herk), HERMITIAN, factors, A, factors + 2, C));
        CASES("her2k", 270, cs, RUN(EITHER(syr2k, her2k), HERMITIAN, alpha, A, B, factors + 2, C));
        CASES("herkx", 270, cs, RUN(EITHER(syrkx, herkx), HERMITIAN, alpha, A, B, factors + 2, C));
#define BY_TRIANGLE o.side, o.fill, o.op, o.diag, o.m, o.n, alpha, A
        CASES("trmm in place", 70, bs, RUN(BLAS(trmm), BY_TRIANGLE, B, B));
        CASES("trmm and trsm", 170, cs, tame(o.m, [&](int i) { return i + i * o.ld; });
              RUN(BLAS(trmm), BY_TRIANGLE, B, C); digest.add(cs, extent, 256); RUN(BLAS(trsm), BY_TRIANGLE, C));
        CASES("geam", 400, cs, RUN(BLAS(geam), o.op, o.op2, o.m, o.n, alpha, A, beta, B, C));
        CASES("geam in place", 70, cs, RUN(BLAS(geam), CUBLAS_OP_N, o.op, o.m, o.n, alpha, C, beta, B, C));
        CASES("geam of one", 70, cs, RUN(BLAS(geam), o.op, o.op2, o.m, o.n, alpha, A, zero, nullptr, o.ld, C));
        CASES("dgmm", 400, cs, RUN(BLAS(dgmm), o.side, o.m, o.n, A, X, C));
    }

    // In falling order, which no stride gives.
    static T **list(T *start, int stride, int count)
    {
        std::vector<T *> items(count);
        for (int i = 0; i < count; i++)
            items[i] = start + (count - 1 - i) * stride;
        T **device = zeros<T *>(count);
        cudaMemcpy((void *)device, (void *)items.data(), count * sizeof(T *), cudaMemcpyHostToDevice);
        return device;
    }

    void batches()
    {
        for (auto [n, count] : {std::pair{4, 3}, {16, 1001}, {100, 4}}) {
            int size = n * n;
            T **al = list(a, size, count), **bl = list(b, size, count), **cl = list(c, size, count);
            for (cublasOperation_t op : operations) {
                reset(size * count);
                RUN(BLAS(gemmBatched), op, CUBLAS_OP_N, n, n - 1, n - 2, alpha, al, n, bl, n, beta, cl, n, count);
                RUN(BLAS(gemmStridedBatched), CUBLAS_OP_N, op, n - 1, n, n, alpha, a, n, 0, b, n, size, beta, c, n,
                    size, count);
                RUN(BLAS(gemvBatched), op, n, n - 1, alpha, al, n, bl, 2, beta, cl, 1, count);
                RUN(BLAS(gemvStridedBatched), op, n - 1, n, alpha, a, n, size, b, 1, n, beta, c, 2, size, count);
                digest.add(cs, extent);
            }
        }
        finish("batched products");
    }

    void add_ints(const int *device, int count)
    {
        for (int value : download(device, count))
            digest.add(value);
    }

    // Each solver is given C = op(A) B, and must find B.
    void solvers()
    {
        const int n = 20, size = n * n, count = 3;
        int *pivots = zeros<int>(n * count), *infos = zeros<int>(count), bad = 9;
        T **al = list(a, size, count), **bl = list(b, size, count), **cl = list(c, size, count);
        auto pose = [&](cublasOperation_t op, int shift, int columns) {
            reset(size * count);
            tame(n * count, [&](int i) { return i * n + (i + shift) % n; });
            RUN(BLAS(gemmBatched), op, CUBLAS_OP_N, n, n, columns, alpha, al, n, bl, n, zero, cl, n, count);
        };
        for (int *used : {pivots, (int *)nullptr}) {
            for (cublasOperation_t op : operations) {
                pose(op, used ? 7 : 0, n);
                RUN(BLAS(getrfBatched), n, al, n, used, infos, count);
                RUN(BLAS(getrsBatched), op, n, n - 3, al, n, used, cl, n, &bad, count);
                add_ints(pivots, n * count), add_ints(infos, count), digest.add(bad), digest.add(cs, extent, 256);
            }
        }
        finish("getrf and getrs");
        for (bool is_direct : {false, true}) {
            pose(CUBLAS_OP_N, 7, n);
            if (!is_direct)
                RUN(BLAS(getrfBatched), n, al, n, pivots, infos, count);
            digest.note(is_direct ? BLAS(matinvBatched)(handle, n, al, n, bl, n, infos, count)
                                  : BLAS(getriBatched)(handle, n, al, n, pivots, bl, n, infos, count));
            RUN(BLAS(gemmBatched), CUBLAS_OP_N, CUBLAS_OP_N, n, n, n, alpha, bl, n, cl, n, zero, al, n, count);
            add_ints(infos, count), digest.add(as, extent, 16);
        }
        finish("getri and matinv");
        pose(CUBLAS_OP_N, 0, n);
        RUN(BLAS(trmm), CUBLAS_SIDE_LEFT, fills[0], CUBLAS_OP_N, CUBLAS_DIAG_NON_UNIT, n, n, alpha, a, n, b, n, c, n);
        RUN(BLAS(trsmBatched), CUBLAS_SIDE_LEFT, fills[0], CUBLAS_OP_N, CUBLAS_DIAG_NON_UNIT, n, n, beta, al + 2, n,
            cl + 2, n, 1);
        digest.add(cs, extent, 256);
        finish("trsmBatched");
        pose(CUBLAS_OP_N, 0, n - 2);
        RUN(BLAS(gelsBatched), CUBLAS_OP_N, n, n - 2, n, al, n, cl, n, &bad, infos, count);
        add_ints(infos, count), digest.add(cs, extent, 16);
        finish("gels");
        reset(size * count);
        RUN(BLAS(geqrfBatched), 4, 3, al, n, bl, &bad, count);
        digest.add(as, extent, 16), digest.add(bs, extent, 16);
        finish("geqrf");
        reset(size * count);
        cudaMemset(a + size + 4 * n, 0, n * sizeof(T));
        RUN(BLAS(matinvBatched), n, al, n, bl, n, infos, count), add_ints(infos, count);
        RUN(BLAS(getrfBatched), n, al, n, pivots, infos, count), add_ints(infos, count);
        RUN(BLAS(getriBatched), n, al, n, pivots, bl, n, infos, count), add_ints(infos, count);
        finish("singular");
    }

    // Large enough to be cut up, unlike the recorded case. It prints nothing unless it differs from hemm.
    void large_hemv()
    {
        const int n = 500;
        for (cublasFillMode_t fill : fills) {
            reset(n * n);
            RUN(EITHER(symv, hemv), fill, n, alpha, a, n, b, 1, zero, c, 1);
            RUN(EITHER(symm, hemm), CUBLAS_SIDE_LEFT, fill, n, 1, alpha, a, n, b, n, zero, c + n, n);
            cs.fetch(extent);
            if (!std::equal(&cs.host[0], &cs.host[n * parts], &cs.host[n * parts]))
                printf("hemv of type %d differs from hemm\n", type);
        }
    }

    void run() { level1(), rotations(), level2(), level3(), batches(), solvers(), large_hemv(); }
};

int main()
{
    cublasCreate(&handle);
    Suite<0, float, float>().run();
    Suite<1, double, double>().run();
    Suite<2, cuComplex, float>().run();
    Suite<3, cuDoubleComplex, double>().run();
    return cublasDestroy(handle) || cudaDeviceSynchronize();
}
