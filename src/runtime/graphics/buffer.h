/* buffer.h: the device's copy of an OpenGL buffer. */
#ifndef WARPCC_RUNTIME_BUFFER_H
#define WARPCC_RUNTIME_BUFFER_H

#include "runtime/graphics/gl.h"

/* All zeros is no copy yet. */
typedef struct {
    void *data;
    size_t size;
} BufferCopy;

cudaError_t buffer_check(Gl *gl, unsigned buffer);
/* The copy stays where it is for as long as the buffer keeps its size. */
cudaError_t buffer_read(Gl *gl, unsigned buffer, BufferCopy *copy);
cudaError_t buffer_write(Gl *gl, unsigned buffer, const BufferCopy *copy);
cudaError_t buffer_release(BufferCopy *copy);

#endif
