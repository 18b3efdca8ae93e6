// Shares buffers and images with the kind of context that the argument names. See interop.t.
#define GL_GLEXT_PROTOTYPES
#include "../common.cuh"

#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GL/freeglut.h>
#include <cassert>
#include <cstring>
#include <cudaGL.h>
#include <cuda_gl_interop.h>

#define OK(call) assert((call) == cudaSuccess)

using Bytes = std::vector<unsigned char>;
using Resource = cudaGraphicsResource_t;

static bool has_old_features;

__global__ void add_one(int *values) { values[threadIdx.x]++; }

__global__ void copy_flipped(cudaSurfaceObject_t to, cudaTextureObject_t from)
{
    uchar4 texel = tex2D<uchar4>(from, threadIdx.x, blockDim.y - 1 - threadIdx.y);
    surf2Dwrite(texel, to, threadIdx.x * sizeof texel, threadIdx.y);
}

// The program's state

struct Setting {
    GLenum name;
    int odd, plain;
};

static const Setting pixel_stores[] = {{GL_PACK_ALIGNMENT, 8, 1},    {GL_UNPACK_ALIGNMENT, 8, 1},
                                       {GL_PACK_ROW_LENGTH, 99, 0},  {GL_UNPACK_ROW_LENGTH, 77, 0},
                                       {GL_PACK_SKIP_ROWS, 2, 0},    {GL_UNPACK_SKIP_PIXELS, 3, 0},
                                       {GL_PACK_SWAP_BYTES, 1, 0},   {GL_UNPACK_SWAP_BYTES, 1, 0},
                                       {GL_PACK_IMAGE_HEIGHT, 9, 0}, {GL_UNPACK_SKIP_IMAGES, 1, 0}};

static std::vector<double> state()
{
    std::vector<GLenum> names = {GL_ARRAY_BUFFER_BINDING,
                                 GL_PIXEL_PACK_BUFFER_BINDING,
                                 GL_PIXEL_UNPACK_BUFFER_BINDING,
                                 GL_COPY_READ_BUFFER_BINDING,
                                 GL_TEXTURE_BINDING_2D,
                                 GL_TEXTURE_BINDING_3D,
                                 GL_TEXTURE_BINDING_CUBE_MAP,
                                 GL_TEXTURE_BINDING_2D_ARRAY,
                                 GL_TEXTURE_BINDING_RECTANGLE,
                                 GL_RENDERBUFFER_BINDING,
                                 GL_READ_FRAMEBUFFER_BINDING,
                                 GL_DRAW_FRAMEBUFFER_BINDING,
                                 GL_SCISSOR_TEST,
                                 GL_RASTERIZER_DISCARD,
                                 GL_FRAMEBUFFER_SRGB};
    for (Setting setting : pixel_stores)
        names.push_back(setting.name);
    if (has_old_features)
        names.push_back(GL_RED_SCALE);
    std::vector<double> values(names.size());
    for (size_t i = 0; i < names.size(); i++)
        glGetDoublev(names[i], &values[i]);
    return values;
}

static void set_state(bool odd)
{
    static GLuint buffer;
    if (!buffer)
        glGenBuffers(1, &buffer);
    for (GLenum target : {GL_ARRAY_BUFFER, GL_PIXEL_PACK_BUFFER, GL_PIXEL_UNPACK_BUFFER, GL_COPY_READ_BUFFER})
        glBindBuffer(target, odd ? buffer : 0);
    for (Setting setting : pixel_stores)
        glPixelStorei(setting.name, odd ? setting.odd : setting.plain);
    for (GLenum capability : {GL_SCISSOR_TEST, GL_RASTERIZER_DISCARD, GL_FRAMEBUFFER_SRGB})
        (odd ? glEnable : glDisable)(capability);
    glScissor(0, 0, 1, 1);
    if (has_old_features)
        glPixelTransferf(GL_RED_SCALE, odd ? 0.5f : 1);
}

// Runs CUDA calls in a state that would spoil any copy, and checks that they leave it as it was.
template <class Calls> void in_odd_state(Calls calls)
{
    set_state(true);
    std::vector<double> before = state();
    assert(glGetError() == GL_NO_ERROR);
    calls();
    assert(glGetError() == GL_NO_ERROR && state() == before);
    set_state(false);
}

// Buffers

static GLuint new_buffer()
{
    GLuint buffer;
    const int values[] = {10, 20, 30, 40};
    glGenBuffers(1, &buffer);
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBufferData(GL_ARRAY_BUFFER, sizeof values, values, GL_DYNAMIC_DRAW);
    return buffer;
}

static int last_value(GLuint buffer)
{
    int value = 0;
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glGetBufferSubData(GL_ARRAY_BUFFER, 3 * sizeof value, sizeof value, &value);
    return value;
}

// Returns the buffer's size. The kernel is on another stream, which unmapping on the null stream must wait for.
static size_t increment(Resource resource)
{
    size_t size = 0;
    in_odd_state([&] {
        void *values;
        cudaStream_t stream;
        OK(cudaStreamCreate(&stream));
        OK(cudaGraphicsMapResources(1, &resource));
        OK(cudaGraphicsResourceGetMappedPointer(&values, &size, resource));
        add_one<<<1, 4, 0, stream>>>((int *)values);
        OK(cudaGraphicsUnmapResources(1, &resource));
        OK(cudaStreamDestroy(stream));
    });
    return size;
}

static void test_buffers()
{
    Resource resource;
    GLuint buffer = new_buffer();
    in_odd_state([&] { OK(cudaGraphicsGLRegisterBuffer(&resource, buffer, cudaGraphicsRegisterFlagsWriteDiscard)); });
    assert(increment(resource) == 16 && last_value(buffer) == 41);

    const int larger[1000] = {1, 2, 3, 4};
    glBufferData(GL_ARRAY_BUFFER, sizeof larger, larger, GL_STATIC_DRAW);
    assert(increment(resource) == sizeof larger && last_value(buffer) == 5);

    glMapBuffer(GL_ARRAY_BUFFER, GL_READ_ONLY);
    assert(cudaGraphicsMapResources(1, &resource) == cudaErrorMapBufferObjectFailed);
    glUnmapBuffer(GL_ARRAY_BUFFER);

    OK(cudaGraphicsResourceSetMapFlags(resource, cudaGraphicsMapFlagsReadOnly));
    assert(increment(resource) && last_value(buffer) == 5);
    OK(cudaGraphicsResourceSetMapFlags(resource, cudaGraphicsMapFlagsNone));

    if (strcmp((const char *)glGetString(GL_VERSION), "4.4") > 0) {
        glBufferStorage(GL_ARRAY_BUFFER, sizeof larger, larger, 0);
        assert(increment(resource) && last_value(buffer) == 5);
    }
    glDeleteBuffers(1, &buffer);
    assert(cudaGraphicsMapResources(1, &resource) == cudaErrorMapBufferObjectFailed);
    OK(cudaGraphicsUnregisterResource(resource));
}

static void test_buffers_by_name()
{
    void *values;
    GLuint buffer = new_buffer();
    assert(cudaGLMapBufferObject(&values, buffer) == cudaErrorInvalidResourceHandle);
    OK(cudaGLRegisterBufferObject(buffer));
    OK(cudaGLMapBufferObject(&values, buffer));
    add_one<<<1, 4>>>((int *)values);
    OK(cudaGLUnmapBufferObject(buffer));
    assert(last_value(buffer) == 41);

    OK(cudaGLMapBufferObjectAsync(&values, buffer, cudaStreamPerThread));
    add_one<<<1, 4, 0, cudaStreamPerThread>>>((int *)values);
    OK(cudaGLUnregisterBufferObject(buffer));
    assert(last_value(buffer) == 42 && cudaGLUnregisterBufferObject(buffer) == cudaErrorInvalidResourceHandle);
}

static void test_driver_api()
{
    CUgraphicsResource resource;
    CUdeviceptr address;
    size_t size = 0;
    GLuint buffer = new_buffer();
    assert(!cuGraphicsGLRegisterBuffer(&resource, buffer, CU_GRAPHICS_REGISTER_FLAGS_NONE));
    assert(!cuGraphicsMapResources(1, &resource, nullptr));
    assert(cuGraphicsMapResources(1, &resource, nullptr) == CUDA_ERROR_ALREADY_MAPPED);
    assert(!cuGraphicsResourceGetMappedPointer(&address, nullptr, resource) && !cuMemsetD32(address, 7, 4));
    assert(!cuGraphicsUnmapResources(1, &resource, nullptr) && !cuGraphicsUnregisterResource(resource));
    assert(last_value(buffer) == 7);

    assert(!cuGLRegisterBufferObject(buffer) && !cuGLMapBufferObject(&address, &size, buffer));
    assert(!cuMemsetD32(address, 8, 4) && !cuGLUnmapBufferObject(buffer) && !cuGLUnregisterBufferObject(buffer));
    assert(size == 16 && last_value(buffer) == 8);
}

// Images

struct Format {
    GLenum internal, layout, type;
    int channels, bits;
    cudaChannelFormatKind kind;
};

static const auto UNSIGNED = cudaChannelFormatKindUnsigned, SIGNED = cudaChannelFormatKindSigned,
                  FLOAT = cudaChannelFormatKindFloat;
static const Format rgba = {GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, 4, 8, UNSIGNED};
static const Format formats[] = {
    rgba,
    {GL_SRGB8_ALPHA8, GL_RGBA, GL_UNSIGNED_BYTE, 4, 8, UNSIGNED},
    {GL_R8, GL_RED, GL_UNSIGNED_BYTE, 1, 8, UNSIGNED},
    {GL_RG16, GL_RG, GL_UNSIGNED_SHORT, 2, 16, UNSIGNED},
    {GL_RGBA16F, GL_RGBA, GL_HALF_FLOAT, 4, 16, FLOAT},
    {GL_R32F, GL_RED, GL_FLOAT, 1, 32, FLOAT},
    {GL_RGBA32F, GL_RGBA, GL_FLOAT, 4, 32, FLOAT},
    {GL_RGBA8UI, GL_RGBA_INTEGER, GL_UNSIGNED_BYTE, 4, 8, UNSIGNED},
    {GL_RG16I, GL_RG_INTEGER, GL_SHORT, 2, 16, SIGNED},
    {GL_R32UI, GL_RED_INTEGER, GL_UNSIGNED_INT, 1, 32, UNSIGNED},
};
static const Format old_formats[] = {
    {GL_LUMINANCE, GL_LUMINANCE, GL_UNSIGNED_BYTE, 1, 8, UNSIGNED},
    {GL_LUMINANCE32F_ARB, GL_LUMINANCE, GL_FLOAT, 1, 32, FLOAT},
    {GL_LUMINANCE8_ALPHA8, GL_LUMINANCE_ALPHA, GL_UNSIGNED_BYTE, 2, 8, UNSIGNED},
    {GL_INTENSITY16, GL_RED, GL_UNSIGNED_SHORT, 1, 16, UNSIGNED},
    {GL_ALPHA8, GL_ALPHA, GL_UNSIGNED_BYTE, 1, 8, UNSIGNED},
};

enum { SIDE = 7, DEPTH = 3, LEVELS = 2 }; // rows of an odd length show any padding

// No byte makes a float infinite or subnormal.
static Bytes pattern(size_t size, unsigned seed)
{
    Bytes bytes(size);
    for (size_t i = 0; i < size; i++)
        bytes[i] = 0x10 + scramble(i + seed * 10000) % 0x60;
    return bytes;
}

// One level of a texture, or one face of it.
struct Part {
    GLenum target;
    int level, side, depth;
    size_t row;
    Part(GLenum texture, int face, int index, Format format)
        : target(texture == GL_TEXTURE_CUBE_MAP ? GL_TEXTURE_CUBE_MAP_POSITIVE_X + face : texture), level(index),
          side(SIDE >> index), depth(texture == GL_TEXTURE_3D         ? DEPTH >> index
                                     : texture == GL_TEXTURE_2D_ARRAY ? DEPTH
                                                                      : 0),
          row(side * format.channels * format.bits / 8)
    {
    }
    Bytes contents(unsigned seed) const
    {
        return pattern(row * side * (depth ? depth : 1), seed + target + 10 * level);
    }
};

// Checks that CUDA sees the first pattern, and writes the second.
static void exchange(Resource resource, Part part, int face, Format format)
{
    Bytes seen(part.contents(1).size()), next = part.contents(2);
    int arrays = part.target == GL_TEXTURE_2D_ARRAY ? part.depth : 1;
    for (int layer = 0; layer < arrays; layer++) {
        cudaArray_t array;
        cudaChannelFormatDesc channels;
        cudaMemcpy3DParms in = {}, out = {};
        OK(cudaGraphicsSubResourceGetMappedArray(&array, resource, face + layer, part.level));
        OK(cudaArrayGetInfo(&channels, &in.extent, nullptr, array));
        assert(channels.f == format.kind && channels.x == format.bits &&
               channels.x + channels.y + channels.z + channels.w == format.channels * format.bits);
        in.extent.depth += !in.extent.depth;
        in.kind = cudaMemcpyDefault;
        out = in;
        in.srcArray = out.dstArray = array;
        in.dstPtr = make_cudaPitchedPtr(&seen[layer * part.row * part.side], part.row, part.side, part.side);
        out.srcPtr = make_cudaPitchedPtr(&next[layer * part.row * part.side], part.row, part.side, part.side);
        OK(cudaMemcpy3D(&in));
        OK(cudaMemcpy3D(&out));
    }
    assert(seen == part.contents(1));
}

static GLuint new_texture(GLenum target, Format format, int faces = 1, int levels = 1)
{
    GLuint texture;
    glGenTextures(1, &texture);
    glBindTexture(target, texture);
    for (int i = 0; i < faces * levels; i++) {
        Part part(target, i % faces, i / faces, format);
        if (part.depth)
            glTexImage3D(part.target, part.level, format.internal, part.side, part.side, part.depth, 0, format.layout,
                         format.type, part.contents(1).data());
        else
            glTexImage2D(part.target, part.level, format.internal, part.side, part.side, 0, format.layout, format.type,
                         part.contents(1).data());
    }
    glBindTexture(target, 0);
    return texture;
}

static void exchange_all(GLuint image, GLenum target, Format format, int faces, int levels)
{
    in_odd_state([&] {
        Resource resource;
        cudaArray_t array;
        OK(cudaGraphicsGLRegisterImage(&resource, image, target, cudaGraphicsRegisterFlagsNone));
        OK(cudaGraphicsMapResources(1, &resource));
        for (int i = 0; i < faces * levels; i++)
            exchange(resource, Part(target, i % faces, i / faces, format), i % faces, format);
        assert(cudaGraphicsSubResourceGetMappedArray(&array, resource, 0, levels) == cudaErrorInvalidValue);
        assert(cudaGraphicsSubResourceGetMappedArray(&array, resource, 6, 0) == cudaErrorInvalidValue);
        OK(cudaGraphicsUnmapResources(1, &resource));
        OK(cudaGraphicsUnregisterResource(resource));
    });
}

static void test_textures(Format format)
{
    for (GLenum target :
         {GL_TEXTURE_2D, GL_TEXTURE_RECTANGLE, GL_TEXTURE_3D, GL_TEXTURE_2D_ARRAY, GL_TEXTURE_CUBE_MAP}) {
        int faces = target == GL_TEXTURE_CUBE_MAP ? 6 : 1, levels = target == GL_TEXTURE_RECTANGLE ? 1 : LEVELS;
        GLuint texture = new_texture(target, format, faces, levels);
        exchange_all(texture, target, format, faces, levels);
        glBindTexture(target, texture);
        for (int i = 0; i < faces * levels; i++) {
            Part part(target, i % faces, i / faces, format);
            Bytes seen = part.contents(0);
            glGetTexImage(part.target, part.level, format.layout, format.type, seen.data());
            assert(seen == part.contents(2));
        }
    }
}

static void test_renderbuffer(Format format)
{
    GLuint renderbuffer, framebuffers[2];
    glGenRenderbuffers(1, &renderbuffer);
    glBindRenderbuffer(GL_RENDERBUFFER, renderbuffer);
    glRenderbufferStorage(GL_RENDERBUFFER, format.internal, SIDE, SIDE);
    glBindRenderbuffer(GL_RENDERBUFFER, 0);

    Part part(GL_RENDERBUFFER, 0, 0, format);
    GLuint source = new_texture(GL_TEXTURE_2D, format);
    glBindTexture(GL_TEXTURE_2D, source);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, SIDE, SIDE, format.layout, format.type, part.contents(1).data());
    glGenFramebuffers(2, framebuffers);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffers[0]);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffers[1]);
    glFramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, source, 0);
    glFramebufferRenderbuffer(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, renderbuffer);
    glBlitFramebuffer(0, 0, SIDE, SIDE, 0, 0, SIDE, SIDE, GL_COLOR_BUFFER_BIT, GL_NEAREST);

    exchange_all(renderbuffer, GL_RENDERBUFFER, format, 1, 1);
    Bytes seen = part.contents(0);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffers[1]);
    glReadPixels(0, 0, SIDE, SIDE, format.layout, format.type, seen.data());
    assert(seen == part.contents(2));
    glDeleteFramebuffers(2, framebuffers);
}

// Programs make their texture and surface objects once, and use them in every frame.
static void test_objects_outlive_mapping()
{
    GLuint from = new_texture(GL_TEXTURE_2D, rgba), to = new_texture(GL_TEXTURE_2D, rgba);
    Resource both[2];
    OK(cudaGraphicsGLRegisterImage(&both[0], from, GL_TEXTURE_2D, cudaGraphicsRegisterFlagsReadOnly));
    OK(cudaGraphicsGLRegisterImage(&both[1], to, GL_TEXTURE_2D, cudaGraphicsRegisterFlagsSurfaceLoadStore));
    OK(cudaGraphicsMapResources(2, both));
    cudaResourceDesc source = {cudaResourceTypeArray}, array = {cudaResourceTypeArray};
    cudaTextureDesc sampling = {};
    cudaTextureObject_t texture;
    cudaSurfaceObject_t surface;
    cudaMipmappedArray_t mipmap;
    OK(cudaGraphicsResourceGetMappedMipmappedArray(&mipmap, both[0]));
    OK(cudaGetMipmappedArrayLevel(&source.res.array.array, mipmap, 0));
    OK(cudaGraphicsSubResourceGetMappedArray(&array.res.array.array, both[1], 0, 0));
    OK(cudaCreateTextureObject(&texture, &source, &sampling, nullptr));
    OK(cudaCreateSurfaceObject(&surface, &array));
    OK(cudaGraphicsUnmapResources(2, both));

    unsigned corner = 0x12345678, seen[SIDE][SIDE];
    glBindTexture(GL_TEXTURE_2D, from);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, &corner);
    OK(cudaGraphicsMapResources(2, both));
    copy_flipped<<<1, dim3(SIDE, SIDE)>>>(surface, texture);
    OK(cudaGraphicsUnmapResources(2, both));
    glBindTexture(GL_TEXTURE_2D, to);
    glGetTexImage(GL_TEXTURE_2D, 0, GL_RGBA, GL_UNSIGNED_BYTE, seen);
    assert(seen[SIDE - 1][0] == corner);

    // A window that grows takes its texture along, here to a format whose three channels CUDA sees as four.
    cudaExtent extent;
    cudaChannelFormatDesc channels;
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB8, 20, 10, 0, GL_RGB, GL_UNSIGNED_BYTE, nullptr);
    OK(cudaGraphicsMapResources(2, both));
    OK(cudaGraphicsSubResourceGetMappedArray(&array.res.array.array, both[1], 0, 0));
    OK(cudaArrayGetInfo(&channels, &extent, nullptr, array.res.array.array));
    assert(extent.width == 20 && extent.height == 10 && channels.w == 8);
    OK(cudaGraphicsUnmapResources(2, both));
}

// Mistakes

static void test_refused_objects()
{
    Resource resource;
    GLuint texture = new_texture(GL_TEXTURE_2D, rgba), buffer = new_buffer(), renderbuffers[2];
    GLuint depth = new_texture(GL_TEXTURE_2D, {GL_DEPTH_COMPONENT16, GL_DEPTH_COMPONENT, GL_UNSIGNED_SHORT, 1, 16});
    GLuint packed = new_texture(GL_TEXTURE_2D, {GL_RGB10_A2, GL_RGBA, GL_UNSIGNED_BYTE, 4, 8});
    GLuint empty = new_texture(GL_TEXTURE_2D, rgba, 0), five_faces = new_texture(GL_TEXTURE_CUBE_MAP, rgba, 5);
    glGenRenderbuffers(2, renderbuffers);
    glBindRenderbuffer(GL_RENDERBUFFER, renderbuffers[0]);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, 4, GL_RGBA8, SIDE, SIDE);
    glBindRenderbuffer(GL_RENDERBUFFER, renderbuffers[1]);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH_COMPONENT16, SIDE, SIDE);
    const unsigned cases[][3] = {{9999, GL_TEXTURE_2D},
                                 {texture, GL_TEXTURE_3D},
                                 {texture, GL_TEXTURE_1D},
                                 {texture, 0},
                                 {texture, GL_TEXTURE_2D, 3},
                                 {texture, GL_TEXTURE_2D, 16},
                                 {depth, GL_TEXTURE_2D},
                                 {packed, GL_TEXTURE_2D},
                                 {empty, GL_TEXTURE_2D},
                                 {five_faces, GL_TEXTURE_CUBE_MAP},
                                 {9999, GL_RENDERBUFFER},
                                 {renderbuffers[0], GL_RENDERBUFFER},
                                 {renderbuffers[1], GL_RENDERBUFFER}};
    in_odd_state([&] {
        for (const unsigned *row : cases)
            assert(cudaGraphicsGLRegisterImage(&resource, row[0], row[1], row[2]) == cudaErrorInvalidValue);
        assert(cudaGraphicsGLRegisterBuffer(&resource, 0, 0) == cudaErrorInvalidValue);
        assert(cudaGraphicsGLRegisterBuffer(&resource, buffer, 4) == cudaErrorInvalidValue);
        assert(cudaGraphicsGLRegisterBuffer(nullptr, buffer, 0) == cudaErrorInvalidValue);
    });
}

static void test_wrong_order()
{
    Resource both[2], twice[2];
    void *pointer;
    cudaArray_t array;
    cudaGraph_t graph;
    OK(cudaGraphicsGLRegisterBuffer(&both[0], new_buffer(), 0));
    OK(cudaGraphicsGLRegisterImage(&both[1], new_texture(GL_TEXTURE_CUBE_MAP, rgba, 6), GL_TEXTURE_CUBE_MAP, 0));
    twice[0] = twice[1] = both[0];
    assert(cudaGraphicsMapResources(2, twice) == cudaErrorInvalidResourceHandle);
    assert(cudaGraphicsUnmapResources(2, both) == cudaErrorNotMapped);
    assert(cudaGraphicsResourceGetMappedPointer(&pointer, nullptr, both[0]) == cudaErrorNotMapped);
    OK(cudaStreamBeginCapture(cudaStreamPerThread, cudaStreamCaptureModeGlobal));
    assert(cudaGraphicsMapResources(2, both, cudaStreamPerThread) == cudaErrorStreamCaptureUnsupported);
    assert(cudaStreamEndCapture(cudaStreamPerThread, &graph) == cudaErrorStreamCaptureInvalidated);

    glEnable(0); // the program's own error, which must stay for it to read
    OK(cudaGraphicsMapResources(2, both));
    assert(glGetError() == GL_INVALID_ENUM);
    assert(cudaGraphicsMapResources(1, both) == cudaErrorAlreadyMapped);
    assert(cudaGraphicsResourceSetMapFlags(both[0], 0) == cudaErrorAlreadyMapped);
    assert(cudaGraphicsSubResourceGetMappedArray(&array, both[0], 0, 0) == cudaErrorNotMappedAsArray);
    assert(cudaGraphicsResourceGetMappedPointer(&pointer, nullptr, both[1]) == cudaErrorNotMappedAsPointer);
    OK(cudaGraphicsResourceGetMappedPointer(&pointer, nullptr, both[0]));
    assert(cudaFree(pointer) == cudaErrorInvalidValue);
    OK(cudaGraphicsSubResourceGetMappedArray(&array, both[1], cudaGraphicsCubeFaceNegativeZ, 0));

    OK(cudaDeviceReset());
    assert(cudaGraphicsUnregisterResource(both[1]) == cudaErrorInvalidResourceHandle);
}

static void open_egl(EGLenum api, const EGLint *attributes)
{
    EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr);
    assert(eglInitialize(display, nullptr, nullptr) && eglBindAPI(api));
    assert(eglMakeCurrent(display, nullptr, nullptr, eglCreateContext(display, nullptr, nullptr, attributes)));
}

int main(int argc, char **argv)
{
    const EGLint version_3_2[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, 2, EGL_NONE};
    has_old_features = !strcmp(argv[1], "window");
    if (has_old_features) {
        glutInit(&argc, argv);
        glutCreateWindow("interop");
    } else {
        open_egl(!strcmp(argv[1], "core") ? EGL_OPENGL_API : EGL_OPENGL_ES_API, version_3_2);
    }
    unsigned count = 0;
    int device = -1;
    TRY(cudaGLGetDevices(&count, &device, 1, cudaGLDeviceListAll));
    if (count != 1 || device != 0)
        return 1;

    set_state(false);
    test_wrong_order();
    test_buffers();
    test_buffers_by_name();
    test_driver_api();
    for (Format format : formats) {
        test_textures(format);
        test_renderbuffer(format);
    }
    for (Format format : old_formats)
        if (has_old_features)
            test_textures(format);
    test_objects_outlive_mapping();
    test_refused_objects();
}
