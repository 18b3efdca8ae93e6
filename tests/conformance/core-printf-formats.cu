// Device printf conversions, its return value (the argument count), and output appearing at synchronisation.
// not for: i686 x86_64-w64
// Its recording needs a 64-bit long.
#include "../common.cuh"

__global__ void k(const char *text)
{
    printf("%d %i %u %x %X %o %c %%\n", -5, 6, 4000000000u, 255, 255, 8, 'q');
    printf("%lld %llu %lx %hd\n", -(1ll << 40), ~0ull, 1ul << 36, (short)-3);
    printf("[%5d] [%-5d] [%05d] [%+d] [%#x] [%.3d]\n", 42, 42, 42, 42, 42, 7);
    printf("%f %.2f %e %g %G %10.3f %a\n", 1.5f, 2.675, 12345.678, 0.0001, 1e-10, -3.14159f, 0.75);
    printf("[%s] [%8s] [%-8s] [%.2s]\n", text, "ab", "ab", "abcdef");
    int none = printf("no arguments\n"), three = printf("%d %f %s\n", 100, 2.0, "x");
    printf("returned %d and %d\n", none, three);
}

int main()
{
    char *text = zeros<char>(8);
    cudaMemcpy(text, "global", 7, cudaMemcpyHostToDevice);
    k<<<1, 1>>>(text);
    printf("host, before the synchronisation\n");
    cudaDeviceSynchronize();
    printf("host, after it\n");
}
