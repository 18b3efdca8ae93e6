/* cutil_gl_inline.h: cutil's helpers for choosing the device that shares objects with OpenGL. Any device can. */
#ifndef _CUTIL_GL_INLINE_H_
#define _CUTIL_GL_INLINE_H_

#include <cuda_gl_interop.h>
#include <cutil_inline.h>

static __inline int cutilGLDeviceInit(int argc, char **argv) { return cutilDeviceInit(argc, argv); }

static __inline int cutilGLDeviceInitDrv(int unused, int argc, char **argv)
{
    (void)unused;
    return cutilDeviceInitDrv(argc, argv);
}

static __inline int cutilChooseCudaGLDevice(int argc, char **argv) { return cutilChooseCudaDevice(argc, argv); }

#endif
