/* format.h: the formats that texels may have. */
#ifndef WARPCC_RUNTIME_FORMAT_H
#define WARPCC_RUNTIME_FORMAT_H

#include "abi/warpcc_texture.h"
#include "runtime/api/api.h"

typedef struct {
    WarpccChannelKind kind;
    uint32_t channels, channel_bytes;
    bool must_be_scaled;
} Format;

cudaError_t format_of_channels(Format *format, const struct cudaChannelFormatDesc *description);
cudaError_t format_of_view(Format *format, enum cudaResourceViewFormat view);

static inline size_t format_bytes(Format format) { return (size_t)format.channels * format.channel_bytes; }

#endif
