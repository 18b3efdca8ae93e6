/* array_types.h: arrays, and the descriptions of what a texture or a surface lies over. */
#ifndef WARPCC_ARRAY_TYPES_H
#define WARPCC_ARRAY_TYPES_H

typedef struct cudaMipmappedArray *cudaMipmappedArray_t;
typedef const struct cudaMipmappedArray *cudaMipmappedArray_const_t;

#define cudaArrayDefault 0x00
#define cudaArrayLayered 0x01
#define cudaArraySurfaceLoadStore 0x02
#define cudaArrayCubemap 0x04
#define cudaArrayTextureGather 0x08
#define cudaArrayColorAttachment 0x20
#define cudaArraySparse 0x40
#define cudaArrayDeferredMapping 0x80

struct cudaMemcpy3DPeerParms {
    cudaArray_t srcArray;
    struct cudaPos srcPos;
    struct cudaPitchedPtr srcPtr;
    int srcDevice;
    cudaArray_t dstArray;
    struct cudaPos dstPos;
    struct cudaPitchedPtr dstPtr;
    int dstDevice;
    struct cudaExtent extent;
};

enum cudaResourceType {
    cudaResourceTypeArray,
    cudaResourceTypeMipmappedArray,
    cudaResourceTypeLinear,
    cudaResourceTypePitch2D
};

struct cudaResourceDesc { /* NOLINT(bugprone-tagged-union-member-count): the last member only sets the size */
    enum cudaResourceType resType;
    union {
        struct {
            cudaArray_t array;
        } array;
        struct {
            cudaMipmappedArray_t mipmap;
        } mipmap;
        struct {
            void *devPtr;
            struct cudaChannelFormatDesc desc;
            size_t sizeInBytes;
        } linear;
        struct {
            void *devPtr;
            struct cudaChannelFormatDesc desc;
            size_t width, height, pitchInBytes;
        } pitch2D;
        struct {
            int reserved[32];
        } reserved;
    } res;
    unsigned int flags;
};

#define WARPCC_VIEW_FORMATS(name) cudaResViewFormat##name##1, cudaResViewFormat##name##2, cudaResViewFormat##name##4

enum cudaResourceViewFormat {
    cudaResViewFormatNone,
    WARPCC_VIEW_FORMATS(UnsignedChar),
    WARPCC_VIEW_FORMATS(SignedChar),
    WARPCC_VIEW_FORMATS(UnsignedShort),
    WARPCC_VIEW_FORMATS(SignedShort),
    WARPCC_VIEW_FORMATS(UnsignedInt),
    WARPCC_VIEW_FORMATS(SignedInt),
    WARPCC_VIEW_FORMATS(Half),
    WARPCC_VIEW_FORMATS(Float)
};

#undef WARPCC_VIEW_FORMATS

struct cudaResourceViewDesc {
    enum cudaResourceViewFormat format;
    size_t width, height, depth;
    unsigned int firstMipmapLevel, lastMipmapLevel, firstLayer, lastLayer;
    unsigned int reserved[16];
};

#endif
