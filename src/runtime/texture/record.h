/* record.h: writes the record that kernels read, for objects and references alike. First comes where the texels are,
 * which is all that a surface needs, and then how they are sampled. */
#ifndef WARPCC_RUNTIME_RECORD_H
#define WARPCC_RUNTIME_RECORD_H

#include "runtime/texture/format.h"

typedef struct {
    WarpccTexture texture; /* with no modes yet */
    bool must_be_scaled;
    bool is_mipmap;
    bool is_layered_line;
} Layout;

/* `view` may be NULL. */
cudaError_t record_lay_out(Layout *layout, const struct cudaResourceDesc *resource,
                           const struct cudaResourceViewDesc *view);
cudaError_t record_check_modes(const Layout *layout, const struct cudaTextureDesc *modes);
/* Sets every byte. A filter or read mode that the check would refuse has no effect. */
void record_write(WarpccTexture *texture, const Layout *layout, const struct cudaTextureDesc *modes);

#endif
