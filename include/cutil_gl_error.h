/* cutil_gl_error.h: cutil's checks for OpenGL's errors. */
#ifndef CUTIL_GL_ERROR
#define CUTIL_GL_ERROR

#include <cuda_gl_interop.h>
#include <cutil.h>

/* Programs expect GLU's names from here too. */
#if __has_include(<GL/glu.h>)
#include <GL/glu.h>
#elif __has_include(<OpenGL/glu.h>)
#include <OpenGL/glu.h>
#endif

/* Reports the place if OpenGL has an error, and clears it. */
static __inline CUTBoolean cutCheckErrorGL(const char *file, int line)
{
    GLenum error = glGetError();
    if (error == GL_NO_ERROR)
        return CUTTrue;
    fprintf(stderr, "%s:%d: error: OpenGL has error 0x%04x\n", file, line, (unsigned)error);
    return CUTFalse;
}

/* Unlike cutil's other checks, these are for debug builds: programs that work leave harmless errors behind. */
#ifdef _DEBUG
#define CUT_GL_HAS_ERROR (!cutCheckErrorGL(__FILE__, __LINE__))
#else
#define CUT_GL_HAS_ERROR CUTFalse
#endif

// clang-format off
#define CUT_CHECK_ERROR_GL() { if (CUT_GL_HAS_ERROR) exit(EXIT_FAILURE); }
#define CUT_CHECK_ERROR_GL2 CUT_CHECK_ERROR_GL
// clang-format on

#endif
