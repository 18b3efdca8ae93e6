// What a benchmark is written with. Its file holds plain CUDA kernels, then any static host functions, then
// benchmark(), which makes arrays, launches in a `while (timing())` loop, and says what it expects of the results.
#ifndef BENCH_BENCHMARK_CUH
#define BENCH_BENCHMARK_CUH

#include "worker/worker.h"

#include <err.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

// Indexing gives the host's values. As a kernel argument it is the device pointer, to elements of any type.
template <class T> struct Array {
    Buffer *buffer;

    size_t size() const { return buffer->bytes / sizeof(T); }
    T &operator[](size_t i) const { return static_cast<T *>(buffer->host)[i]; }
    template <class Element> operator Element *() const { return static_cast<Element *>(buffer->device); }
};

template <class T> Array<T> zeros(size_t n) { return {buffer_create(n * sizeof(T), false)}; }

template <class T> Array<T> input(size_t n, double low, double high)
{
    Array<T> array = zeros<T>(n);
    for (size_t i = 0; i < n; i++)
        array[i] = static_cast<T>(random_between(low, high));
    return array;
}

// Starts as NaN or -1, so that an element that is never written shows.
template <class T> Array<T> output(size_t n)
{
    Array<T> array = zeros<T>(n);
    memset(array.buffer->host, 0xff, array.buffer->bytes);
    return array;
}

// For an array that the kernel changes in place: it is restored before each trip, off the clock.
template <class T> Array<T> updated(Array<T> array)
{
    array.buffer->restored = true;
    return array;
}

inline bool timing() { return timing_per(1); }

inline int blocks_for(int threads, int block) { return (threads + block - 1) / block; }

template <class T> Argument argument(const T &value) { return {&value, sizeof value}; }
template <class T> Argument argument(const Array<T> &array) { return argument(array.buffer->device); }

template <class... T> void launch_peer(const char *name, dim3 grid, dim3 block, size_t shared_bytes, const T &...values)
{
    const size_t grid_size[] = {grid.x, grid.y, grid.z}, block_size[] = {block.x, block.y, block.z};
    const Argument arguments[] = {argument(values)...};
    opencl_launch(name, grid_size, block_size, shared_bytes, arguments, sizeof...(values));
}

// The peers learn a kernel's arguments only at its launch, so warpcc is kept from seeing them any sooner.
template <class T> T unseen(T value)
{
#ifndef SHOW_CONSTANTS
    asm("" : "+m"(value));
#endif
    return value;
}

// The scalar arguments must have exactly the kernel's types, as OpenCL converts nothing.
#define LAUNCH(kernel, grid, block, shared_bytes, ...)                                                                 \
    do {                                                                                                               \
        if (backend == &cuda_backend)                                                                                  \
            [&](auto... values) { kernel<<<grid, block, shared_bytes>>>(unseen(values)...); }(__VA_ARGS__);            \
        else                                                                                                           \
            launch_peer(#kernel, grid, block, shared_bytes, __VA_ARGS__);                                              \
    } while (0)

template <class T> const T *fetch(Array<T> array) { return static_cast<const T *>(buffer_fetch(array.buffer)); }

// Fails unless element i is reference(i), asked in order, within `tolerance`: absolute below 1 and relative above.
// Where one rounding can change a branch, a fraction `outliers` of the elements may be anything.
template <class T, class Reference>
void expect(const T *results, size_t n, Reference reference, double tolerance = 0, double outliers = 0)
{
    size_t wrong = 0;
    for (size_t i = 0; i < n; i++) {
        double got = results[i], wanted = reference(static_cast<int>(i));
        bool close = fabs(got - wanted) <= tolerance * fmax(1.0, fabs(wanted));
        if (!close && static_cast<double>(++wrong) > outliers * static_cast<double>(n))
            errx(1, "element %zu is %.9g, not %.9g", i, got, wanted);
    }
}

template <class T, class Reference>
void expect(Array<T> array, Reference reference, double tolerance = 0, double outliers = 0)
{
    expect(fetch(array), array.size(), reference, tolerance, outliers);
}

// The sum of term(0) to term(n - 1), for references.
template <class Term> double sum_of(int n, Term term)
{
    double sum = 0;
    for (int i = 0; i < n; i++)
        sum += term(i);
    return sum;
}

// For kernels that multiply the n by n matrices a and b into c.
template <class T> void expect_product(Array<T> c, Array<T> a, Array<T> b, int n)
{
    Array<T> product = zeros<T>(c.size());
    for (int row = 0; row < n; row++)
        for (int k = 0; k < n; k++)
            for (int column = 0; column < n; column++)
                product[row * n + column] += a[row * n + k] * b[k * n + column];
    expect(c, [&](int i) { return product[i]; }, 1e-4);
}

#endif
