#include "runtime/texture/format.h"

/* CUDA numbers formats in runs of three, with one, two and four channels. These are the runs in order. */
enum { RUN = 3 };
static const Format normalized_runs[] = {
    {WARPCC_CHANNEL_UNSIGNED, .channel_bytes = 1, true},
    {WARPCC_CHANNEL_UNSIGNED, .channel_bytes = 2, true},
    {WARPCC_CHANNEL_SIGNED, .channel_bytes = 1, true},
    {WARPCC_CHANNEL_SIGNED, .channel_bytes = 2, true},
};
static const Format view_runs[] = {
    {WARPCC_CHANNEL_UNSIGNED, .channel_bytes = 1}, {WARPCC_CHANNEL_SIGNED, .channel_bytes = 1},
    {WARPCC_CHANNEL_UNSIGNED, .channel_bytes = 2}, {WARPCC_CHANNEL_SIGNED, .channel_bytes = 2},
    {WARPCC_CHANNEL_UNSIGNED, .channel_bytes = 4}, {WARPCC_CHANNEL_SIGNED, .channel_bytes = 4},
    {WARPCC_CHANNEL_FLOAT, .channel_bytes = 2},    {WARPCC_CHANNEL_FLOAT, .channel_bytes = 4},
};

static Format format_in_runs(const Format *runs, unsigned index)
{
    Format format = runs[index / RUN];
    format.channels = 1U << index % RUN;
    return format;
}

cudaError_t format_of_channels(Format *format, const struct cudaChannelFormatDesc *description)
{
    REQUIRE_VALID(description);
    enum cudaChannelFormatKind kind = description->f;
    int bits = description->x;
    uint32_t channels = description->z ? 4 : description->y ? 2 : 1;
    bool is_regular = (bits == 8 || bits == 16 || bits == 32) && description->y == (channels > 1 ? bits : 0) &&
                      description->z == (channels > 2 ? bits : 0) && description->w == description->z;
    if (kind >= cudaChannelFormatKindUnsignedNormalized8X1 && kind <= cudaChannelFormatKindSignedNormalized16X4) {
        *format = format_in_runs(normalized_runs, kind - cudaChannelFormatKindUnsignedNormalized8X1);
        is_regular &= format->channels == channels && (int)format->channel_bytes * 8 == bits;
    } else {
        REQUIRE((unsigned)kind <= cudaChannelFormatKindNone, cudaErrorNotSupported);
        *format = (Format){(WarpccChannelKind)kind, channels, (uint32_t)bits / 8};
        is_regular &= kind != cudaChannelFormatKindNone && (kind != cudaChannelFormatKindFloat || bits > 8);
    }
    REQUIRE(is_regular, cudaErrorInvalidChannelDescriptor);
    return cudaSuccess;
}

cudaError_t format_of_view(Format *format, enum cudaResourceViewFormat view)
{
    REQUIRE_VALID(view != cudaResViewFormatNone);
    REQUIRE((unsigned)view <= cudaResViewFormatFloat4, cudaErrorNotSupported);
    *format = format_in_runs(view_runs, view - cudaResViewFormatUnsignedChar1);
    return cudaSuccess;
}
