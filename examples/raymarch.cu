// Ray-marches a Menger sponge and mirrored spheres at sunset, with soft shadows, ambient occlusion and reflections.
// Draws the picture in the terminal and saves it as a bitmap:  warpcc raymarch.cu -o raymarch && ./raymarch [FILE.bmp]
#include <chrono>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <vector>

constexpr int WIDTH = 1280, HEIGHT = 720;
constexpr float HORIZON = 40;

struct Vec {
    float x, y, z;
};

__device__ Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
__device__ Vec operator-(Vec a, Vec b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
__device__ Vec operator*(Vec a, Vec b) { return {a.x * b.x, a.y * b.y, a.z * b.z}; }
__device__ Vec operator*(Vec a, float s) { return {a.x * s, a.y * s, a.z * s}; }
__device__ float dot(Vec a, Vec b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
__device__ Vec cross(Vec a, Vec b) { return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x}; }
__device__ Vec unit(Vec a) { return a * rsqrtf(dot(a, a)); }
__device__ Vec mix(Vec a, Vec b, float t) { return a + (b - a) * t; }
__device__ float clamp01(float x) { return fminf(fmaxf(x, 0.0f), 1.0f); }

// The scene is a function: how far a point is from the nearest surface.

__device__ float sphere(Vec p, Vec centre, float radius) { return sqrtf(dot(p - centre, p - centre)) - radius; }

// A cube, less three crossed square tunnels through each of its cells, at ever smaller scales.
__device__ float sponge(Vec p)
{
    p.y -= 1;
    float distance = fmaxf(fmaxf(fabsf(p.x), fabsf(p.y)), fabsf(p.z)) - 1, cells = 0.5f;
    for (int level = 0; level < 3; level++) {
        auto off_centre = [=](float t) { return fabsf(t * cells - rintf(t * cells)); };
        float x = off_centre(p.x), y = off_centre(p.y), z = off_centre(p.z);
        float tunnel = fminf(fmaxf(x, y), fminf(fmaxf(y, z), fmaxf(z, x))) - 1.0f / 6;
        distance = fmaxf(distance, -tunnel / cells);
        cells *= 3;
    }
    return distance;
}

__device__ float spheres(Vec p)
{
    return fminf(sphere(p, {2.5f, 0.8f, -0.9f}, 0.8f), sphere(p, {-0.9f, 0.55f, 2.2f}, 0.55f));
}

__device__ float scene(Vec p) { return fminf(p.y, fminf(sponge(p), spheres(p))); }

__device__ float march(Vec from, Vec direction)
{
    float travelled = 0.01f;
    for (int step = 0; step < 160 && travelled < HORIZON; step++) {
        float room = scene(from + direction * travelled);
        if (room < 0.0005f * travelled)
            break;
        travelled += room;
    }
    return travelled;
}

__device__ Vec normal_at(Vec p)
{
    const float h = 0.001f, here = scene(p);
    return unit({scene(p + Vec{h, 0, 0}) - here, scene(p + Vec{0, h, 0}) - here, scene(p + Vec{0, 0, h}) - here});
}

// The closer a ray to the sun passes by something, the deeper the shadow.
__device__ float sunlight(Vec p, Vec sun)
{
    float light = 1, travelled = 0.02f;
    for (int step = 0; step < 48 && travelled < 8 && light > 0.01f; step++) {
        float room = scene(p + sun * travelled);
        light = fminf(light, 20 * room / travelled);
        travelled += fmaxf(room, 0.02f);
    }
    return clamp01(light);
}

__device__ float openness(Vec p, Vec normal)
{
    float sum = 0;
    for (int i = 1; i <= 4; i++) {
        float reach = 0.04f * (float)(i * i);
        sum += clamp01(scene(p + normal * reach) / reach);
    }
    return sum / 4;
}

__device__ Vec sky(Vec direction, Vec sun)
{
    Vec colour = mix({0.03f, 0.16f, 0.7f}, {1.6f, 0.6f, 0.3f}, expf(-7 * fmaxf(direction.y, 0.0f)));
    return colour + Vec{6, 4, 2} * powf(clamp01(dot(direction, sun)), 200.0f);
}

struct Material {
    Vec colour, mirror;
};

__device__ Material material_at(Vec p)
{
    if (spheres(p) < 0.01f)
        return {{0.01f, 0.01f, 0.01f}, p.x > 0 ? Vec{0.95f, 0.65f, 0.25f} : Vec{0.8f, 0.85f, 0.9f}};
    if (sponge(p) < p.y)
        return {mix({0.02f, 0.4f, 0.45f}, {0.3f, 0.7f, 0.05f}, p.y / 2), {0.04f, 0.04f, 0.04f}};
    float shade = (int)(floorf(p.x + 0.5f) + floorf(p.z + 0.5f)) & 1 ? 0.3f : 0.04f;
    return {{shade, shade, shade}, {0.18f, 0.18f, 0.18f}};
}

__device__ Vec trace(Vec from, Vec direction)
{
    const Vec sun = unit({-0.35f, 0.55f, 0.75f});
    Vec seen = {0, 0, 0}, filter = {1, 1, 1};
    for (int bounce = 0; bounce < 3; bounce++) {
        float distance = march(from, direction);
        if (distance >= HORIZON)
            return seen + filter * sky(direction, sun);
        Vec p = from + direction * distance, normal = normal_at(p);
        Material material = material_at(p);
        from = p + normal * 0.005f;
        Vec light = Vec{2.6f, 2.1f, 1.5f} * (clamp01(dot(normal, sun)) * sunlight(from, sun)) +
                    Vec{0.35f, 0.42f, 0.65f} * openness(p, normal);
        float haze = distance * distance / (HORIZON * HORIZON);
        seen = seen + filter * mix(material.colour * light, sky(direction, sun), haze);
        filter = filter * material.mirror * (1 - haze);
        direction = direction - normal * (2 * dot(direction, normal));
    }
    return seen;
}

__device__ uint32_t to_byte(float light) { return (uint32_t)(255 * powf(clamp01(1 - expf(-light)), 1 / 2.2f)); }

// Pixels are 0xRRGGBB, from the top row down.
__global__ void render(uint32_t *pixels)
{
    int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
    if (x >= WIDTH || y >= HEIGHT)
        return;
    const Vec eye = {3.9f, 1.9f, 5.4f}, ahead = unit(Vec{0.2f, 0.85f, 0} - eye);
    const Vec right = unit(cross(ahead, {0, 1, 0})), up = cross(right, ahead);
    float across = ((float)x - WIDTH / 2.0f) / HEIGHT, above = (HEIGHT / 2.0f - (float)y) / HEIGHT;
    Vec colour = trace(eye, unit(ahead * 1.6f + right * across + up * above));
    pixels[y * WIDTH + x] = to_byte(colour.x) << 16 | to_byte(colour.y) << 8 | to_byte(colour.z);
}

static void check(cudaError_t error)
{
    if (error != cudaSuccess) {
        fprintf(stderr, "raymarch: %s\n", cudaGetErrorString(error));
        exit(1);
    }
}

// A character cell shows two squares of the picture: an upper half block, and the background behind it.
static void draw(const std::vector<uint32_t> &pixels)
{
    const int side = 16;
    auto set_colour = [&](int layer, int left, int top) {
        printf("\033[%d;2", layer);
        for (int shift : {16, 8, 0}) {
            uint32_t sum = 0;
            for (int i = 0; i < side * side; i++)
                sum += pixels[(top + i / side) * WIDTH + left + i % side] >> shift & 0xff;
            printf(";%u", sum / (side * side));
        }
        putchar('m');
    };
    for (int top = 0; top + 2 * side <= HEIGHT; top += 2 * side) {
        for (int left = 0; left + side <= WIDTH; left += side) {
            set_colour(38, left, top);
            set_colour(48, left, top + side);
            fputs("▀", stdout);
        }
        puts("\033[0m");
    }
}

static bool save_bitmap(const char *path, const std::vector<uint32_t> &pixels)
{
    const int32_t start = 54, bytes = 4 * WIDTH * HEIGHT, top_down = -HEIGHT, planes_and_depth = 1 | 32 << 16;
    const int32_t header[13] = {start + bytes, 0, start, 40, WIDTH, top_down, planes_and_depth};
    FILE *file = fopen(path, "wb");
    if (!file)
        return false;
    bool written = fputs("BM", file) >= 0 && fwrite(header, sizeof header, 1, file) == 1 &&
                   fwrite(pixels.data(), bytes, 1, file) == 1;
    return fclose(file) == 0 && written;
}

int main(int argc, char **argv)
{
    const char *path = argc > 1 ? argv[1] : "raymarch.bmp";
    std::vector<uint32_t> pixels(WIDTH * HEIGHT);
    const size_t bytes = pixels.size() * sizeof(uint32_t);
    uint32_t *on_device = nullptr;
    check(cudaMalloc(&on_device, bytes));

    auto start = std::chrono::steady_clock::now();
    render<<<dim3((WIDTH + 15) / 16, (HEIGHT + 7) / 8), dim3(16, 8)>>>(on_device);
    check(cudaGetLastError());
    check(cudaDeviceSynchronize());
    std::chrono::duration<double, std::milli> taken = std::chrono::steady_clock::now() - start;

    check(cudaMemcpy(pixels.data(), on_device, bytes, cudaMemcpyDeviceToHost));
    check(cudaFree(on_device));
    draw(pixels);
    if (!save_bitmap(path, pixels)) {
        perror(path);
        return 1;
    }
    cudaDeviceProp device;
    check(cudaGetDeviceProperties(&device, 0));
    printf("%d CUDA threads took %.0f ms on %s. The full picture is in %s\n", WIDTH * HEIGHT, taken.count(),
           device.name, path);
}
