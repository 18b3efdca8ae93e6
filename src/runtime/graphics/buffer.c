#include "runtime/graphics/buffer.h"

#include "runtime/api/allocation.h"

static int parameter(const Gl *gl, unsigned name)
{
    int value = 0;
    gl->GetBufferParameteriv(GL_ARRAY_BUFFER, name, &value);
    return value;
}

static size_t bound_size(const Gl *gl)
{
    if (gl->version < GL_VERSION_OF(3, 2))
        return (size_t)parameter(gl, GL_BUFFER_SIZE);
    long long size = 0;
    gl->GetBufferParameteri64v(GL_ARRAY_BUFFER, GL_BUFFER_SIZE, &size);
    return (size_t)size;
}

static bool has_storage_flags(const Gl *gl) { return gl->version >= GL_VERSION_OF(4, 4); }

/* OpenGL copies nothing from or to a buffer while the program has it mapped in the ordinary way. */
static bool is_locked(const Gl *gl)
{
    return parameter(gl, GL_BUFFER_MAPPED) &&
           !(has_storage_flags(gl) && parameter(gl, GL_BUFFER_ACCESS_FLAGS) & GL_MAP_PERSISTENT_BIT);
}

cudaError_t buffer_check(Gl *gl, unsigned buffer)
{
    REQUIRE_VALID(gl->IsBuffer(buffer));
    gl_change(gl, (GlSetting){GL_SETTER_BUFFER, GL_ARRAY_BUFFER, GL_ARRAY_BUFFER_BINDING, buffer});
    return cudaSuccess;
}

cudaError_t buffer_read(Gl *gl, unsigned buffer, BufferCopy *copy)
{
    REQUIRE(!buffer_check(gl, buffer) && !is_locked(gl), cudaErrorMapBufferObjectFailed);
    size_t size = bound_size(gl);
    if (size != copy->size) {
        CHECK(buffer_release(copy));
        CHECK(allocation_create(&copy->data,
                                (Range){NULL, size, cudaMemoryTypeDevice, ORIGIN_GRAPHICS, device_current()->ordinal}));
        copy->size = size;
    }
    gl->GetBufferSubData(GL_ARRAY_BUFFER, 0, (ptrdiff_t)size, copy->data);
    return cudaSuccess;
}

cudaError_t buffer_write(Gl *gl, unsigned buffer, const BufferCopy *copy)
{
    REQUIRE(!buffer_check(gl, buffer) && !is_locked(gl), cudaErrorUnmapBufferObjectFailed);
    ptrdiff_t size = (ptrdiff_t)least(copy->size, bound_size(gl));
    if (!size)
        return cudaSuccess;
    if (!has_storage_flags(gl) || parameter(gl, GL_BUFFER_STORAGE_FLAGS) & GL_DYNAMIC_STORAGE_BIT) {
        gl->BufferSubData(GL_ARRAY_BUFFER, 0, size, copy->data);
        return cudaSuccess;
    }
    /* Only another buffer can write to this one. */
    unsigned staging = 0;
    gl->GenBuffers(1, &staging);
    gl_change(gl, (GlSetting){GL_SETTER_BUFFER, GL_COPY_READ_BUFFER, .value = staging});
    gl->BufferData(GL_COPY_READ_BUFFER, size, copy->data, GL_STREAM_COPY);
    gl->CopyBufferSubData(GL_COPY_READ_BUFFER, GL_ARRAY_BUFFER, 0, 0, size);
    gl->DeleteBuffers(1, &staging);
    return cudaSuccess;
}

cudaError_t buffer_release(BufferCopy *copy)
{
    CHECK(allocation_free(copy->data, ORIGIN_GRAPHICS));
    *copy = (BufferCopy){0};
    return cudaSuccess;
}
