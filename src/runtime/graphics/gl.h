/* gl.h: the OpenGL context that is current on the calling thread, borrowed for the length of one call.
 *
 * Its functions come from whichever library the program has loaded, so the runtime needs neither OpenGL nor its
 * headers. Every setting is changed through here, and put back by gl_return. Callers ask before they act: an OpenGL
 * error would be seen by the program, and reading one would hide the program's own. */
#ifndef WARPCC_RUNTIME_GL_H
#define WARPCC_RUNTIME_GL_H

#include "runtime/api/api.h"
#include "runtime/graphics/gl_names.h"
#include "runtime/os/os.h"

#define GL_VERSION_OF(major, minor) ((major) * 10 + (minor))

typedef enum {
    GL_SETTER_BUFFER,
    GL_SETTER_TEXTURE,
    GL_SETTER_RENDERBUFFER,
    GL_SETTER_FRAMEBUFFER,
    GL_SETTER_CAPABILITY,
    GL_SETTER_FIRST_VIEWPORT, /* a capability that each viewport has */
    GL_SETTER_PIXEL_STORE,
    GL_SETTER_PIXEL_TRANSFER,
} GlSetter;

typedef struct {
    GlSetter setter;
    unsigned name;  /* as the setter takes it */
    unsigned query; /* as glGet takes it; 0 if the same */
    double value;
} GlSetting;

enum { GL_MOST_CHANGES = 48 };

typedef struct {
#define GL_FUNCTION(result, name, ...) result(GL_CALL *name)(__VA_ARGS__);
    GL_FUNCTIONS
#undef GL_FUNCTION
    int version;
    bool has_old_features; /* those that core profiles lack */
    GlSetting originals[GL_MOST_CHANGES];
    unsigned change_count;
} Gl;

cudaError_t gl_borrow(Gl *gl);
void gl_return(Gl *gl);

void gl_change(Gl *gl, GlSetting setting);
/* Makes pixels move between images and the runtime's memory as they are, with no gaps. */
void gl_keep_pixels_plain(Gl *gl);
int gl_integer(const Gl *gl, unsigned query);
int gl_level_parameter(const Gl *gl, unsigned target, unsigned level, unsigned query);

#endif
