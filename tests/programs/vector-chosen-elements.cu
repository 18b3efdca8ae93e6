// An element that is read again by a chosen index is what memory holds then, though its gather is spared.
// flags: --extended-lambda
// vectorised: all
#include "../common.cuh"

constexpr int threads = 1000, length = 32;

template <class Job> __global__ void run(Job job, int *out, int *rows)
{
    int i = (int)(blockIdx.x * blockDim.x + threadIdx.x);
    if (i < threads)
        out[i] = job(i, rows + i * length);
}

template <class Job> void check(Job job)
{
    int *out = zeros<int>(threads), *rows = noise<int>(threads * length, 1000);
    std::vector<int> wanted(threads), wanted_rows = download(rows, threads * length);
    for (int i = 0; i < threads; i++)
        wanted[i] = job(i, &wanted_rows[i * length]);
    run<<<(threads + 63) / 64, 64>>>(job, out, rows);
    EXPECT(download(out, threads) == wanted && download(rows, threads * length) == wanted_rows);
}

void check_pairs()
{
    // The lesser of two.
    check([] __host__ __device__(int i, const int *row) {
        int a = i % length, b = (int)(scramble(i) % length);
        return row[row[a] < row[b] ? a : b];
    });
    // The same, after a store that may hit it.
    check([] __host__ __device__(int i, int *row) {
        int a = i % length, b = (int)(scramble(i) % length), lesser = row[a] < row[b] ? a : b;
        row[i / 3 % length] = -1;
        return row[lesser];
    });
}

void check_searches()
{
    // The best so far, in loops of different lengths.
    check([] __host__ __device__(int i, const int *row) {
        int best = i % 5;
        for (int j = 0; j < i % length; j++)
            best = row[j] < row[best] ? j : best;
        return best;
    });
    // The same, while the loop changes the row.
    check([] __host__ __device__(int i, int *row) {
        int best = 0;
        for (int j = 1; j < i % length; j++) {
            best = row[j] < row[best] ? j : best;
            row[i % 7] += 300;
        }
        return best;
    });
}

void check_sort()
{
    // A selection sort of local bytes, whose loops are unrolled.
    check([] __host__ __device__(int i, const int *row) {
        unsigned char bytes[19];
        for (int j = 0; j < 19; j++)
            bytes[j] = (unsigned char)row[j];
        for (int next = 0; next < 4; next++) {
            int least = next;
            for (int j = next + 1; j < 19; j++)
                least = bytes[j] < bytes[least] ? j : least;
            unsigned char kept = bytes[next];
            bytes[next] = bytes[least];
            bytes[least] = kept;
        }
        return bytes[3] * 256 + bytes[i % 19];
    });
}

void check_partial_ways()
{
    // A heap, whose last parent has one child and so compares nothing.
    check([] __host__ __device__(int i, int *heap) {
        int at = 0;
        for (int child = 1; child < length; at = child, child = 2 * at + 1) {
            if (child + 1 < length && heap[child + 1] > heap[child])
                child++;
            if (heap[child] <= i % 500)
                break;
            heap[at] = heap[child];
        }
        return at;
    });
    // A merge, which compares nothing once a half has run out.
    check([] __host__ __device__(int i, const int *row) {
        unsigned hash = 0;
        for (int middle = i % length, a = 0, b = middle; a < middle || b < length;)
            hash = scramble(hash + (a < middle && (b == length || row[a] <= row[b]) ? row[a++] : row[b++]));
        return (int)hash;
    });
}

int main()
{
    check_pairs();
    check_searches();
    check_sort();
    check_partial_ways();
}
