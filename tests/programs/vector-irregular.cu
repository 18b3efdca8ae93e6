// Accesses that become permutes, records or shared locked operations do what the same code does on the host, and read
// no page that it would not. So do kernels whose blocks are dealt out among rival variants.
// flags: --extended-lambda
// vectorised: all
// not for: x86_64-w64 i686-w64
// It guards its input with mmap.
#include "../common.cuh"

#include <cmath>
#include <cstring>

constexpr int threads = 20000, bytes = 1 << 22;

template <class Job, class Out, class In> __global__ void run(Job job, Out *out, const In *in)
{
    int i = (int)(blockIdx.x * blockDim.x + threadIdx.x);
    if (i < threads)
        job(i, out, in);
}

static char *input;
static int failures;

static bool same_bytes(const void *a, const void *b) { return memcmp(a, b, bytes) == 0; }

// `in` holds exactly `count` elements, and lies against the start of the input and then against its end.
template <class Out, class In, class Job> void check(const char *name, Job job, size_t count)
{
    static Out *out = zeros<Out>(bytes / sizeof(Out));
    for (const char *start : {input, input + bytes - count * sizeof(In)}) {
        const In *in = reinterpret_cast<const In *>(start);
        std::vector<Out> wanted(bytes / sizeof(Out)), got(wanted);
        for (int i = 0; i < threads; i++)
            job(i, wanted.data(), in);
        cudaMemset(out, 0, bytes);
        run<<<(threads + 63) / 64, 64>>>(job, out, in);
        if (cudaMemcpy(got.data(), out, bytes, cudaMemcpyDeviceToHost) || !same_bytes(got.data(), wanted.data())) {
            printf("%s is wrong\n", name);
            failures++;
        }
    }
}

#define CHECK(name, Out, In, count, ...)                                                                               \
    check<Out, In>(name, [] __host__ __device__(int i, Out *out, const In *in) { __VA_ARGS__; }, count)

__host__ __device__ inline void add(float *total, float amount)
{
#ifdef __CUDA_ARCH__
    atomicAdd(total, amount);
#else
    *total += amount;
#endif
}

static void check_nearby()
{
    using u8 = unsigned char;
    CHECK("bytes by a byte", u8, u8, 256, out[i] = in[(u8)scramble(i)]);
    CHECK("words by a byte", int, int, 256, out[i] = in[scramble(i) >> 24]);
    CHECK("part of a table", int, int, 3, out[i] = in[(u8)(scramble(i) % 3 + (i < 0))]);
    CHECK("odd table of shorts", int, short, 101, if (i % 3) out[i] = in[scramble(i) % 101]);
    CHECK("fields of a table", int, short4, 32, out[i] = in[scramble(i) & 31].z);
    CHECK("constant table", int, int, 1, static const short steps[] = {3, -1, 4, 1, -5, 9, 2};
          out[i] = steps[scramble(i + in[0]) % 5 + 2]);
    CHECK("zoom", int, int, threads * 3 / 8, out[i] = in[(int)((float)i * 0.375f)]);
    CHECK("shrink bytes", int, u8, threads * 7 / 4, out[i] = in[(int)((float)i * 1.75f)]);
    CHECK("clamp", int, int, 50, int x = i % 64 - 7; out[i] = in[x < 0 ? 0 : x > 49 ? 49 : x]);
    CHECK("wrap", int, short, 1000, out[i] = in[(i + 990 + (in[0] == 12345)) % 1000]);
    CHECK("few lanes", int, int, 3, int x = i % 1024; if (x < 6) out[i] = in[x / 2]);
}

static void check_records()
{
    CHECK("twelve a thread", int, int, 12 * threads, int items[12];
          for (int k = 0; k < 12; k++) items[k] = in[i * 12 + k];
          for (int k = 0; k < 12; k++) out[i * 12 + k] = items[11 - k] ^ k);
    CHECK("three of eleven", int, int, threads, int v = in[i];
          if (v & 1) for (int k = 0; k < 3; k++) out[i * 11 + k] = v ^ k);
    CHECK("scattered pairs", longlong2, int, threads, out[i * 7919 % threads] = make_longlong2(in[i], i));
    CHECK("pixels", int, uchar4, 999, uchar4 p = in[scramble(i) % 999]; out[i] = p.x + 2 * p.y + 3 * p.z + 5 * p.w);
    CHECK(
        "pairs of shorts", int, short2, 999, if (i % 5) {
            short2 p = in[scramble(i) % 999];
            out[i] = p.x - 3 * p.y;
        });
}

// Operands of every length, and those next to a multiple of the divisor.
template <class T> __host__ __device__ T quotient_and_rest(int i, const T *in, bool shares_divisor)
{
    T divisor = in[shares_divisor ? i / 128 : i] >> (shares_divisor ? i / 128 : i) % 64;
    divisor = divisor == 0 || divisor == T(-1) ? 3 : divisor;
    T dividend = in[i + 1] >> i / 64 % 7 * 10;
    if (i % 3)
        dividend = (T)((unsigned long long)(dividend / divisor * divisor) - i % 2);
    return dividend / divisor ^ dividend % divisor ^ dividend % 1000000007;
}

static void check_divisions()
{
    using i64 = long long;
    using u64 = unsigned long long;
    CHECK("signed division", i64, i64, threads + 1, out[i] = quotient_and_rest(i, in, false));
    CHECK("unsigned division", u64, u64, threads + 1, out[i] = quotient_and_rest(i, in, false));
    CHECK("shared divisor", u64, u64, threads + 1, out[i] = quotient_and_rest(i, in, true));
}

static void check_rivals()
{
    CHECK("rows", unsigned, unsigned, 37 * threads, int n = 30 + (in[0] != 1) * 7; unsigned sum = 0;
          for (int k = 0; k < n; k++) out[i * n + k] = sum += in[i * n + k]);
    CHECK("chains", int, unsigned, 5000,
          for (unsigned at = i % 5000, k = 0; k < 99 && in[at] % 9; k++) out[i] = (int)(at = in[at] % 5000));
    CHECK(
        "local rows", int, unsigned char, 2 * threads, int row[40], n = 30 + in[0] % 9;
        for (int j = 0; j < n; j++) row[j] = j; for (int k = 0; k < n; k++) {
            int before = row[0];
            row[0] = k;
            for (int j = 1; j < n; j++)
                before = row[j] = (row[j] + row[j - 1] + before + in[i + j]) % 1024;
        } out[i] = row[n - 1]);
}

int main()
{
    input = fenced<char>(bytes);
    for (int i = 0; i < bytes; i++)
        input[i] = (char)scramble(i);
    check_nearby();
    check_records();
    check_divisions();
    check_rivals();
    CHECK("crowded sums", float, unsigned char, threads, add(&out[in[i] % 3], (float)(i % 5)));
    CHECK("sums in runs", float, unsigned char, threads, if (in[i] > 40) add(&out[i / (20 + in[0] % 2)], in[i]));
    return failures;
}
