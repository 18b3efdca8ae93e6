// Which arrays can be made, what they say of themselves, and every copy to and from them.
#include "texture.cuh"

static const cudaChannelFormatDesc floats = {32, 0, 0, 0, cudaChannelFormatKindFloat};

static void describe(cudaError_t made, cudaArray_t array)
{
    cudaChannelFormatDesc f = {};
    cudaExtent size = {};
    unsigned flags = 0;
    if (!made && array)
        cudaArrayGetInfo(&f, &size, &flags, array);
    printf("%s, %d %d %d %d kind %d, %zu x %zu x %zu, flags %u\n", cudaGetErrorName(made), f.x, f.y, f.z, f.w, f.f,
           size.width, size.height, size.depth, flags);
}

static void shapes()
{
    const unsigned rows[][4] = {{0, 0, 0, 0},    {0, 4, 0, 0},     {4, 0, 0, 0},     {4, 1, 0, 0},    {4, 3, 1, 0},
                                {4, 0, 2, 0},    {4, 0, 2, 1},     {4, 3, 0, 1},     {4, 3, 2, 3},    {4, 4, 6, 4},
                                {4, 3, 6, 4},    {4, 4, 12, 4},    {4, 4, 7, 5},     {4, 4, 12, 5},   {4, 3, 0, 8},
                                {4, 3, 2, 8},    {4, 0, 0, 8},     {4, 3, 0, 16},    {4, 4, 0, 4},    {131072},
                                {131073},        {1, 65536, 0, 0}, {1, 65537, 0, 0}, {1, 1, 2049, 1}, {1, 1, 32768, 0},
                                {1, 1, 32769, 0}};
    for (const unsigned *row : rows) {
        cudaArray_t array = nullptr;
        printf("%u x %u x %u, flags %u: ", row[0], row[1], row[2], row[3]);
        cudaError_t made = cudaMalloc3DArray(&array, &floats, {row[0], row[1], row[2]}, row[3]);
        describe(made, array);
    }
    const int formats[][5] = {{8, 8, 0, 0, 0},     {8, 8, 8, 0, 1},  {8, 16, 0, 0, 1},  {8, 0, 0, 0, 2},
                              {16, 16, 16, 16, 2}, {64, 0, 0, 0, 2}, {32, 0, 0, 0, 3},  {0, 0, 0, 0, 1},
                              {8, 0, 8, 0, 1},     {8, 8, 8, 8, 7},  {16, 0, 0, 0, 14}, {8, 0, 0, 0, 7}};
    for (const int *row : formats) {
        cudaArray_t array = nullptr;
        cudaChannelFormatDesc format = {row[0], row[1], row[2], row[3], (cudaChannelFormatKind)row[4]};
        cudaError_t made = cudaMallocArray(&array, &format, 4, 4);
        describe(made, array);
    }
    cudaArray_t array;
    TRY(cudaMallocArray(&array, &floats, 0));
    TRY(cudaMallocArray(&array, &floats, 4, 4, cudaArrayLayered));
    TRY(cudaMallocArray(&array, nullptr, 4));
    TRY(cudaMallocArray(nullptr, &floats, 4));
    TRY(cudaFreeArray(nullptr));
    TRY(cudaArrayGetInfo(nullptr, nullptr, nullptr, nullptr));
}

static void mipmaps()
{
    const unsigned rows[][5] = {{13, 5, 0, 0, 9}, {4, 2, 9, 0, 9}, {4, 0, 9, 1, 9}, {4, 4, 6, 4, 2}, {4, 4, 0, 0, 0}};
    for (const unsigned *row : rows) {
        cudaMipmappedArray_t mipmap = nullptr;
        TRY(cudaMallocMipmappedArray(&mipmap, &floats, {row[0], row[1], row[2]}, row[4], row[3]));
        cudaError_t found = cudaSuccess;
        for (unsigned i = 0; !found; i++) {
            cudaArray_t level = nullptr;
            found = cudaGetMipmappedArrayLevel(&level, mipmap, i);
            describe(found, level);
        }
        TRY(cudaFreeMipmappedArray(mipmap));
    }
}

#define CHANGE(array, call) (TRY(call), show("  now", array))

static void flat_copies()
{
    const cudaMemcpyKind within = cudaMemcpyDeviceToDevice;
    cudaArray_t a = filled_array(floats, {5, 4, 0}), b = filled_array(cudaCreateChannelDesc<uchar2>(), {7, 6, 0});
    cudaArray_t line = filled_array(floats, {9, 0, 0}), box = filled_array(floats, {5, 4, 3});
    unsigned char *memory = noise<unsigned char>(256, 251), host[256] = {1, 2, 3, 4, 5};
    CHANGE(a, cudaMemcpy2DToArray(a, 4, 1, memory, 32, 12, 2, within));
    CHANGE(a, cudaMemcpy2DToArrayAsync(a, 0, 0, host, 8, 8, 4, cudaMemcpyHostToDevice));
    CHANGE(a, cudaMemcpy2DToArray(a, 12, 0, memory, 32, 12, 2, within));
    CHANGE(a, cudaMemcpy2DToArray(a, 0, 3, memory, 32, 12, 2, within));
    CHANGE(a, cudaMemcpy2DToArray(a, 0, 0, memory, 8, 12, 2, within));
    CHANGE(a, cudaMemcpy2DToArray(a, 0, 0, host, 12, 12, 1, cudaMemcpyDeviceToHost));
    CHANGE(a, cudaMemcpy2DToArray(a, 0, 0, host, 12, 12, 1, cudaMemcpyHostToHost));
    CHANGE(a, cudaMemcpy2DToArray(a, 0, 0, memory, 32, 12, 0, within));
    CHANGE(a, cudaMemcpy2DToArray(nullptr, 0, 0, memory, 32, 12, 1, within));
    CHANGE(a, cudaMemcpyToArray(a, 0, 0, memory, 80, within));
    CHANGE(a, cudaMemcpyToArray(a, 8, 0, memory + 9, 60, cudaMemcpyDefault));
    CHANGE(a, cudaMemcpyToArrayAsync(a, 4, 2, host, 8, cudaMemcpyHostToDevice));
    TRY(cudaMemcpyToArray(box, 0, 0, memory, 84, within));
    CHANGE(line, cudaMemcpyToArray(line, 4, 0, memory, 32, within));
    CHANGE(line, cudaMemcpyToArray(line, 0, 0, memory, 40, within));
    CHANGE(b, cudaMemcpy2DArrayToArray(b, 4, 1, a, 8, 2, 8, 2));
    CHANGE(b, cudaMemcpyArrayToArray(b, 4, 1, a, 8, 0, 56));
    TRY(cudaMemcpy2DFromArray(memory, 24, a, 4, 1, 16, 3, within));
    TRY(cudaMemcpyFromArray(memory + 100, b, 6, 1, 50, within));
    TRY(cudaMemcpyFromArrayAsync(memory + 160, line, 0, 0, 36, within));
    TRY(cudaMemcpy2DFromArrayAsync(memory + 200, 4, a, 16, 0, 4, 4, within));
    TRY(cudaMemcpyFromArray(host, a, 0, 0, 4, cudaMemcpyHostToDevice));
    show("memory", memory, 256);
    TRY(cudaMemcpy2DToArray(a, 2, 0, memory, 32, 8, 1, within));
    TRY(cudaMemcpy2DToArray(a, 0, 0, memory, 32, 6, 1, within));
    TRY(cudaFreeArray(a));
}

static void box_copies()
{
    cudaArray_t box = filled_array(floats, {5, 4, 3}), layers = filled_array(floats, {6, 0, 4}, cudaArrayLayered);
    cudaArray_t bytes = filled_array(cudaCreateChannelDesc<char>(), {20, 4, 3});
    cudaPitchedPtr memory = {noise<unsigned char>(1024, 251), 32, 8, 5};
    const cudaMemcpy3DParms copies[] = {
        {nullptr, {4, 1, 1}, memory, box, {1, 2, 1}, {}, {3, 2, 2}, cudaMemcpyDeviceToDevice},
        {layers, {2, 0, 1}, {}, box, {0, 3, 0}, {}, {4, 1, 3}, cudaMemcpyDeviceToDevice},
        {box, {1, 1, 0}, {}, nullptr, {8, 0, 2}, memory, {4, 3, 3}, cudaMemcpyDefault},
        {nullptr, {}, memory, box, {3, 0, 0}, {}, {3, 1, 1}, cudaMemcpyDefault},
        {nullptr, {}, memory, box, {0, 0, 2}, {}, {1, 1, 2}, cudaMemcpyDefault},
        {nullptr, {}, memory, box, {0, 4, 0}, {}, {1, 1, 1}, cudaMemcpyDefault},
        {nullptr, {}, memory, box, {}, memory, {1, 1, 1}, cudaMemcpyDefault},
        {nullptr, {}, memory, box, {}, {}, {5, 4, 0}, cudaMemcpyDefault},
        {nullptr, {}, {memory.ptr, 8, 2, 4}, box, {}, {}, {5, 4, 1}, cudaMemcpyDefault},
        {bytes, {}, {}, box, {}, {}, {4, 1, 1}, cudaMemcpyDefault},
    };
    for (const cudaMemcpy3DParms &copy : copies)
        CHANGE(box, cudaMemcpy3D(&copy));
    show("memory", (unsigned char *)memory.ptr, 1024);

    cudaMemcpy3DPeerParms peer = {nullptr, {}, memory, 0, layers, {1, 0, 0}, {}, 0, {5, 1, 2}};
    CHANGE(layers, cudaMemcpy3DPeer(&peer));
    peer.dstPos.z = 2;
    CHANGE(layers, cudaMemcpy3DPeerAsync(&peer));

    cudaGraph_t graph;
    cudaGraphNode_t node;
    cudaGraphExec_t executable;
    cudaGraphCreate(&graph, 0);
    TRY(cudaGraphAddMemcpyNode(&node, graph, nullptr, 0, &copies[1]));
    cudaGraphInstantiate(&executable, graph, 0);
    CHANGE(box, cudaGraphLaunch(executable, 0));
}

int main()
{
    shapes();
    mipmaps();
    flat_copies();
    box_copies();
}
