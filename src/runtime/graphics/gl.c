#include "runtime/graphics/gl.h"

#include <assert.h>
#include <string.h>

/* The ways that a program gets a context. */
static const struct WindowSystem {
    const char *library, *current_context, *find_function;
} window_systems[] = {
#if defined(_WIN32)
    {"opengl32.dll", "wglGetCurrentContext", "wglGetProcAddress"},
#elif defined(__APPLE__)
    {"/System/Library/Frameworks/OpenGL.framework/OpenGL", "CGLGetCurrentContext"},
#else
    {"libGLX.so.0", "glXGetCurrentContext", "glXGetProcAddressARB"},
    {"libEGL.so.1", "eglGetCurrentContext", "eglGetProcAddress"},
    {"libGL.so.1", "glXGetCurrentContext", "glXGetProcAddressARB"},
#endif
};

typedef void *GL_CALL CurrentContext(void);
typedef void *GL_CALL FindFunction(const char *name);

/* Windows finds only the functions that came after OpenGL 1.1, and its library has only the rest. */
static void *find(const struct WindowSystem *system, FindFunction *find_function, const char *name)
{
    void *function = find_function ? find_function(name) : NULL;
    return function ? function : os_loaded_symbol(system->library, name);
}

static bool find_functions(Gl *gl, const struct WindowSystem *system)
{
    CurrentContext *current_context = (CurrentContext *)os_loaded_symbol(system->library, system->current_context);
    if (!current_context || !current_context())
        return false;
    FindFunction *find_function =
        system->find_function ? (FindFunction *)os_loaded_symbol(system->library, system->find_function) : NULL;
#define GL_FUNCTION(result, name, ...) gl->name = (__typeof__(gl->name))find(system, find_function, "gl" #name);
    GL_FUNCTIONS
#undef GL_FUNCTION
    return true;
}

static bool has_old_features(const Gl *gl)
{
    if (gl->version < GL_VERSION_OF(3, 2))
        return gl->version < GL_VERSION_OF(3, 1);
    return gl_integer(gl, GL_CONTEXT_PROFILE_MASK) & GL_CONTEXT_COMPATIBILITY_PROFILE_BIT;
}

cudaError_t gl_borrow(Gl *gl)
{
    bool found = false;
    for (size_t i = 0; !found && i < sizeof window_systems / sizeof *window_systems; i++)
        found = find_functions(gl, &window_systems[i]);
    REQUIRE(found, cudaErrorInvalidGraphicsContext);
    /* OpenGL ES, which cannot read a texture back, puts its name before the number. */
    const char *version = gl->GetString(GL_VERSION);
    REQUIRE(version && strspn(version, "0123456789.") >= strlen("2.1"), cudaErrorNotSupported);
    gl->version = GL_VERSION_OF(version[0] - '0', version[2] - '0');
    REQUIRE(gl->version >= GL_VERSION_OF(2, 1), cudaErrorNotSupported);
    gl->has_old_features = has_old_features(gl);
    gl->change_count = 0;
    return cudaSuccess;
}

static double get(const Gl *gl, unsigned query)
{
    double value = 0;
    gl->GetDoublev(query, &value);
    return value;
}

int gl_integer(const Gl *gl, unsigned query) { return (int)(long long)get(gl, query); }

int gl_level_parameter(const Gl *gl, unsigned target, unsigned level, unsigned query)
{
    int value = 0;
    gl->GetTexLevelParameteriv(target, (int)level, query, &value);
    return value;
}

static void apply(const Gl *gl, GlSetting setting)
{
    switch (setting.setter) {
    case GL_SETTER_BUFFER: gl->BindBuffer(setting.name, (unsigned)setting.value); break;
    case GL_SETTER_TEXTURE: gl->BindTexture(setting.name, (unsigned)setting.value); break;
    case GL_SETTER_RENDERBUFFER: gl->BindRenderbuffer(setting.name, (unsigned)setting.value); break;
    case GL_SETTER_FRAMEBUFFER: gl->BindFramebuffer(setting.name, (unsigned)setting.value); break;
    case GL_SETTER_CAPABILITY: (setting.value ? gl->Enable : gl->Disable)(setting.name); break;
    case GL_SETTER_FIRST_VIEWPORT: (setting.value ? gl->Enablei : gl->Disablei)(setting.name, 0); break;
    case GL_SETTER_PIXEL_STORE: gl->PixelStorei(setting.name, (int)setting.value); break;
    case GL_SETTER_PIXEL_TRANSFER: gl->PixelTransferf(setting.name, (float)setting.value); break;
    }
}

void gl_change(Gl *gl, GlSetting setting)
{
    GlSetting original = setting;
    original.value = get(gl, setting.query ? setting.query : setting.name);
    if (original.value == setting.value)
        return;
    bool is_first_change = true;
    for (unsigned i = 0; i < gl->change_count; i++)
        is_first_change &= gl->originals[i].name != setting.name;
    assert(gl->change_count < GL_MOST_CHANGES);
    if (is_first_change)
        gl->originals[gl->change_count++] = original;
    apply(gl, setting);
}

void gl_return(Gl *gl)
{
    while (gl->change_count)
        apply(gl, gl->originals[--gl->change_count]);
}

void gl_keep_pixels_plain(Gl *gl)
{
    // clang-format off
#define BOTH_WAYS(name, plain) \
    {GL_SETTER_PIXEL_STORE, GL_PACK_##name, .value = plain}, {GL_SETTER_PIXEL_STORE, GL_UNPACK_##name, .value = plain}
#define UNSCALED(channel) \
    {GL_SETTER_PIXEL_TRANSFER, GL_##channel##_SCALE, .value = 1}, {GL_SETTER_PIXEL_TRANSFER, GL_##channel##_BIAS}
    static const GlSetting plain[] = {
        {GL_SETTER_BUFFER, GL_PIXEL_PACK_BUFFER, GL_PIXEL_PACK_BUFFER_BINDING},
        {GL_SETTER_BUFFER, GL_PIXEL_UNPACK_BUFFER, GL_PIXEL_UNPACK_BUFFER_BINDING},
        BOTH_WAYS(ALIGNMENT, 1), BOTH_WAYS(SWAP_BYTES, 0), BOTH_WAYS(ROW_LENGTH, 0), BOTH_WAYS(IMAGE_HEIGHT, 0),
        BOTH_WAYS(SKIP_PIXELS, 0), BOTH_WAYS(SKIP_ROWS, 0), BOTH_WAYS(SKIP_IMAGES, 0),
        UNSCALED(RED), UNSCALED(GREEN), UNSCALED(BLUE), UNSCALED(ALPHA), {GL_SETTER_PIXEL_TRANSFER, GL_MAP_COLOR},
    };
    // clang-format on
    for (size_t i = 0; i < sizeof plain / sizeof *plain; i++)
        if (gl->has_old_features || plain[i].setter != GL_SETTER_PIXEL_TRANSFER)
            gl_change(gl, plain[i]);
}
