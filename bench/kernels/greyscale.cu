// Turns four-byte pixels grey.
#include "../benchmark.cuh"

__global__ void greyscale(uchar4 *out, const uchar4 *in, int n)
{
    unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i >= n)
        return;
    uchar4 pixel = in[i];
    unsigned char grey = (77 * pixel.x + 150 * pixel.y + 29 * pixel.z) >> 8;
    out[i] = make_uchar4(grey, grey, grey, pixel.w);
}

void benchmark()
{
    const int n = 1920 * 1080;
    auto in = input<unsigned char>(4 * n, 0, 256), out = output<unsigned char>(4 * n);
    while (timing())
        LAUNCH(greyscale, blocks_for(n, 512), 512, 0, out, in, n);
    expect(out, [&](int i) {
        int red = i - i % 4;
        return i % 4 == 3 ? in[i] : (77 * in[red] + 150 * in[red + 1] + 29 * in[red + 2]) / 256;
    });
}
