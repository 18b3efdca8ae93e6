/* nvrtc.h: compiling CUDA C++ while a program runs. */
#ifndef __NVRTC_H__
#define __NVRTC_H__

#include <stdlib.h>

#define WARPCC_NVRTC_RESULTS(RESULT)                                                                                   \
    RESULT(NVRTC_SUCCESS)                                                                                              \
    RESULT(NVRTC_ERROR_OUT_OF_MEMORY)                                                                                  \
    RESULT(NVRTC_ERROR_PROGRAM_CREATION_FAILURE)                                                                       \
    RESULT(NVRTC_ERROR_INVALID_INPUT)                                                                                  \
    RESULT(NVRTC_ERROR_INVALID_PROGRAM)                                                                                \
    RESULT(NVRTC_ERROR_INVALID_OPTION)                                                                                 \
    RESULT(NVRTC_ERROR_COMPILATION)                                                                                    \
    RESULT(NVRTC_ERROR_BUILTIN_OPERATION_FAILURE)                                                                      \
    RESULT(NVRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION)                                                          \
    RESULT(NVRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION)                                                            \
    RESULT(NVRTC_ERROR_NAME_EXPRESSION_NOT_VALID)                                                                      \
    RESULT(NVRTC_ERROR_INTERNAL_ERROR)                                                                                 \
    RESULT(NVRTC_ERROR_TIME_FILE_WRITE_FAILED)                                                                         \
    RESULT(NVRTC_ERROR_NO_PCH_CREATE_ATTEMPTED)                                                                        \
    RESULT(NVRTC_ERROR_PCH_CREATE_HEAP_EXHAUSTED)                                                                      \
    RESULT(NVRTC_ERROR_PCH_CREATE)                                                                                     \
    RESULT(NVRTC_ERROR_CANCELLED)

#define WARPCC_NVRTC_RESULT(name) name,
typedef enum { WARPCC_NVRTC_RESULTS(WARPCC_NVRTC_RESULT) NVRTC_ERROR_TIME_TRACE_FILE_WRITE_FAILED } nvrtcResult;
#undef WARPCC_NVRTC_RESULT

typedef struct _nvrtcProgram *nvrtcProgram;

#ifdef __cplusplus
extern "C" {
#endif

const char *nvrtcGetErrorString(nvrtcResult result);
nvrtcResult nvrtcVersion(int *major, int *minor);
nvrtcResult nvrtcGetNumSupportedArchs(int *count);
nvrtcResult nvrtcGetSupportedArchs(int *architectures);

nvrtcResult nvrtcCreateProgram(nvrtcProgram *program, const char *source, const char *name, int header_count,
                               const char *const *headers, const char *const *header_names);
nvrtcResult nvrtcDestroyProgram(nvrtcProgram *program);
nvrtcResult nvrtcAddNameExpression(nvrtcProgram program, const char *expression);
nvrtcResult nvrtcCompileProgram(nvrtcProgram program, int option_count, const char *const *options);

/* The size of a text counts its final zero. */
nvrtcResult nvrtcGetProgramLogSize(nvrtcProgram program, size_t *size);
nvrtcResult nvrtcGetProgramLog(nvrtcProgram program, char *log);
nvrtcResult nvrtcGetPTXSize(nvrtcProgram program, size_t *size);
nvrtcResult nvrtcGetPTX(nvrtcProgram program, char *ptx);
nvrtcResult nvrtcGetCUBINSize(nvrtcProgram program, size_t *size);
nvrtcResult nvrtcGetCUBIN(nvrtcProgram program, char *cubin);
nvrtcResult nvrtcGetLTOIRSize(nvrtcProgram program, size_t *size);
nvrtcResult nvrtcGetLTOIR(nvrtcProgram program, char *ir);
nvrtcResult nvrtcGetLoweredName(nvrtcProgram program, const char *expression, const char **name);

#ifdef __cplusplus
}
#endif

#if defined(__cplusplus) && (defined(NVRTC_GET_TYPE_NAME) && NVRTC_GET_TYPE_NAME)
#include <cxxabi.h>
#include <string>
#include <typeinfo>

inline nvrtcResult nvrtcGetTypeName(const std::type_info &type, std::string *result)
{
    char *name = abi::__cxa_demangle(type.name(), 0, 0, 0);
    if (!name)
        return NVRTC_ERROR_INTERNAL_ERROR;
    *result = name;
    free(name);
    return NVRTC_SUCCESS;
}

template <class T> nvrtcResult nvrtcGetTypeName(std::string *result) { return nvrtcGetTypeName(typeid(T), result); }
#endif

#endif
