/* Allocations never overlap and forgive small overruns, and transfers of every size touch exactly their bytes. */
#include "harness.h"

static uint32_t random_below(uint32_t limit)
{
    static uint64_t seed = 1;
    seed = seed * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)(seed >> 33) % limit;
}

static bool holds_only(const unsigned char *bytes, size_t size, int value)
{
    return !size || (bytes[0] == value && memcmp(bytes, bytes + 1, size - 1) == 0);
}

static void test_allocations(void)
{
    enum { SLOTS = 64, OVERRUN = __has_feature(address_sanitizer) ? 0 : 256 };
    struct {
        void *start;
        size_t size;
    } slots[SLOTS] = {0};
    size_t before, after;
    OK(cudaMemGetInfo(&before, NULL));
    for (int step = 0; step < 2000; step++) {
        int slot = (int)random_below(SLOTS);
        EXPECT(holds_only(slots[slot].start, slots[slot].size, slot));
        OK(cudaFree(slots[slot].start));
        size_t size = slots[slot].size = 1 + random_below(2U << random_below(21));
        OK(cudaMalloc(&slots[slot].start, size));
        EXPECT((uintptr_t)slots[slot].start % 256 == 0);
        memset((char *)slots[slot].start - OVERRUN, slot, OVERRUN + size + OVERRUN);
    }
    OK(cudaDeviceReset());
    OK(cudaMemGetInfo(&after, NULL));
    EXPECT(after == before);
}

static void test_transfer(size_t size)
{
    enum { MARGIN = 200 };
    unsigned char *a, *b;
    size_t from = random_below(MARGIN / 2), to = random_below(MARGIN / 2);
    OK(cudaMallocManaged((void **)&a, size + MARGIN, cudaMemAttachGlobal));
    OK(cudaMallocManaged((void **)&b, size + MARGIN, cudaMemAttachGlobal));
    memset(b, 1, size + MARGIN);
    for (size_t i = 0; i < size + MARGIN; i++)
        a[i] = (unsigned char)(i ^ i >> 8 ^ i >> 16);

    OK(cudaMemcpy(b + to, a + from, size, cudaMemcpyDefault));
    EXPECT(memcmp(b + to, a + from, size) == 0);
    OK(cudaMemset(b + to, 7, size));
    EXPECT(holds_only(b, to, 1) && holds_only(b + to, size, 7) && holds_only(b + to + size, MARGIN - to, 1));
    OK(cudaFree(a));
    OK(cudaFree(b));
}

int main(void)
{
    test_allocations();
    for (uint32_t size = 1; size < 1 << 21; size *= 2)
        test_transfer(size + random_below(size));
    test_transfer((50 << 20) + 77);
}
