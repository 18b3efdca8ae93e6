/* nvToolsExt.h: NVTX's annotations for profilers. None is attached, so each call answers as NVTX then does. */
#ifndef NVTX_VERSION
#define NVTX_VERSION 3

#include <stddef.h>
#include <stdint.h>

#define NVTX_SUCCESS 0
#define NVTX_FAIL 1
#define NVTX_NO_PUSH_POP_TRACKING (-2)

typedef uint64_t nvtxRangeId_t;
typedef struct nvtxDomainRegistration_st *nvtxDomainHandle_t;
typedef struct nvtxStringRegistration_st *nvtxStringHandle_t;

typedef enum nvtxColorType_t { NVTX_COLOR_UNKNOWN, NVTX_COLOR_ARGB } nvtxColorType_t;

typedef enum nvtxMessageType_t {
    NVTX_MESSAGE_UNKNOWN,
    NVTX_MESSAGE_TYPE_ASCII,
    NVTX_MESSAGE_TYPE_UNICODE,
    NVTX_MESSAGE_TYPE_REGISTERED
} nvtxMessageType_t;

typedef enum nvtxPayloadType_t {
    NVTX_PAYLOAD_UNKNOWN,
    NVTX_PAYLOAD_TYPE_UNSIGNED_INT64,
    NVTX_PAYLOAD_TYPE_INT64,
    NVTX_PAYLOAD_TYPE_DOUBLE,
    NVTX_PAYLOAD_TYPE_UNSIGNED_INT32,
    NVTX_PAYLOAD_TYPE_INT32,
    NVTX_PAYLOAD_TYPE_FLOAT
} nvtxPayloadType_t;

typedef union nvtxMessageValue_t {
    const char *ascii;
    const wchar_t *unicode;
    nvtxStringHandle_t registered;
} nvtxMessageValue_t;

typedef struct nvtxEventAttributes_v2 {
    uint16_t version, size;
    uint32_t category;
    int32_t colorType;
    uint32_t color;
    int32_t payloadType, reserved0;
    union payload_t {
        uint64_t ullValue;
        int64_t llValue;
        double dValue;
        uint32_t uiValue;
        int32_t iValue;
        float fValue;
    } payload;
    int32_t messageType;
    nvtxMessageValue_t message;
} nvtxEventAttributes_t;

#define NVTX_EVENT_ATTRIB_STRUCT_SIZE ((uint16_t)sizeof(nvtxEventAttributes_t))

#ifdef __GNUC__
#define WARPCC_UNUSED __attribute__((unused))
#else
#define WARPCC_UNUSED
#endif
#define WARPCC_NVTX(Result, name, result, ...)                                                                         \
    static __inline__ Result name(__VA_ARGS__) { return result; }

/* These come as a pair: A takes text, and W takes wide text. */
#define WARPCC_NVTX_TEXT(Result, name, result, ...)                                                                    \
    WARPCC_NVTX(Result, name##A, result, __VA_ARGS__ const char *text WARPCC_UNUSED)                                   \
    WARPCC_NVTX(Result, name##W, result, __VA_ARGS__ const wchar_t *text WARPCC_UNUSED)

#define WARPCC_NVTX_DOMAIN nvtxDomainHandle_t domain WARPCC_UNUSED
#define WARPCC_NVTX_EVENT const nvtxEventAttributes_t *event WARPCC_UNUSED

/* clang-format off */
WARPCC_NVTX(void, nvtxInitialize, , const void *reserved WARPCC_UNUSED)

WARPCC_NVTX_TEXT(void, nvtxMark, , )
WARPCC_NVTX(void, nvtxMarkEx, , WARPCC_NVTX_EVENT)
WARPCC_NVTX(void, nvtxDomainMarkEx, , WARPCC_NVTX_DOMAIN, WARPCC_NVTX_EVENT)

WARPCC_NVTX_TEXT(nvtxRangeId_t, nvtxRangeStart, 0, )
WARPCC_NVTX(nvtxRangeId_t, nvtxRangeStartEx, 0, WARPCC_NVTX_EVENT)
WARPCC_NVTX(nvtxRangeId_t, nvtxDomainRangeStartEx, 0, WARPCC_NVTX_DOMAIN, WARPCC_NVTX_EVENT)
WARPCC_NVTX(void, nvtxRangeEnd, , nvtxRangeId_t range WARPCC_UNUSED)
WARPCC_NVTX(void, nvtxDomainRangeEnd, , WARPCC_NVTX_DOMAIN, nvtxRangeId_t range WARPCC_UNUSED)

WARPCC_NVTX_TEXT(int, nvtxRangePush, NVTX_NO_PUSH_POP_TRACKING, )
WARPCC_NVTX(int, nvtxRangePushEx, NVTX_NO_PUSH_POP_TRACKING, WARPCC_NVTX_EVENT)
WARPCC_NVTX(int, nvtxDomainRangePushEx, NVTX_NO_PUSH_POP_TRACKING, WARPCC_NVTX_DOMAIN, WARPCC_NVTX_EVENT)
WARPCC_NVTX(int, nvtxRangePop, NVTX_NO_PUSH_POP_TRACKING, void)
WARPCC_NVTX(int, nvtxDomainRangePop, NVTX_NO_PUSH_POP_TRACKING, WARPCC_NVTX_DOMAIN)

WARPCC_NVTX_TEXT(nvtxDomainHandle_t, nvtxDomainCreate, NULL, )
WARPCC_NVTX(void, nvtxDomainDestroy, , WARPCC_NVTX_DOMAIN)
WARPCC_NVTX_TEXT(nvtxStringHandle_t, nvtxDomainRegisterString, NULL, WARPCC_NVTX_DOMAIN, )
WARPCC_NVTX_TEXT(void, nvtxNameCategory, , uint32_t category WARPCC_UNUSED, )
WARPCC_NVTX_TEXT(void, nvtxDomainNameCategory, , WARPCC_NVTX_DOMAIN, uint32_t category WARPCC_UNUSED, )
WARPCC_NVTX_TEXT(void, nvtxNameOsThread, , uint32_t thread WARPCC_UNUSED, )
/* clang-format on */

#define nvtxMark nvtxMarkA
#define nvtxRangeStart nvtxRangeStartA
#define nvtxRangePush nvtxRangePushA
#define nvtxDomainCreate nvtxDomainCreateA
#define nvtxDomainRegisterString nvtxDomainRegisterStringA
#define nvtxDomainNameCategory nvtxDomainNameCategoryA
#define nvtxNameCategory nvtxNameCategoryA
#define nvtxNameOsThread nvtxNameOsThreadA

#endif
