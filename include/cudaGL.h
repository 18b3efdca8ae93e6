/* cudaGL.h: registering OpenGL's buffers and images with the driver API. The calls are in warpcc/driver_api_gl.def. */
#ifndef CUDAGL_H
#define CUDAGL_H

#include "cuda.h"
#include "warpcc/opengl_names.h"

typedef enum CUGLDeviceList_enum {
    CU_GL_DEVICE_LIST_ALL = 1,
    CU_GL_DEVICE_LIST_CURRENT_FRAME,
    CU_GL_DEVICE_LIST_NEXT_FRAME
} CUGLDeviceList;

typedef enum CUGLmap_flags_enum {
    CU_GL_MAP_RESOURCE_FLAGS_NONE,
    CU_GL_MAP_RESOURCE_FLAGS_READ_ONLY,
    CU_GL_MAP_RESOURCE_FLAGS_WRITE_DISCARD
} CUGLmap_flags;

#ifdef __cplusplus
extern "C" {
#endif

#define WARPCC_CU(name, versions, twin, needs, parameters, work) WARPCC_CU_##versions(name, twin, parameters)
#include "warpcc/driver_api_gl.def"
#undef WARPCC_CU

#ifdef __cplusplus
}
#endif

#endif
