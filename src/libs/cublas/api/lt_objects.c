#include "libs/cublas/api/lt_objects.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    uint16_t offset, size; /* the size is 0 where there is no such attribute */
} Attribute;

#define MEMBER(Type, member) {offsetof(Type, member), sizeof((Type *)0)->member}

#define ROW(name, member) [CUBLASLT_MATRIX_LAYOUT_##name] = MEMBER(MatrixLayout, member)
static const Attribute layout_attributes[] = {
    ROW(TYPE, type),
    ROW(ORDER, order),
    ROW(ROWS, rows),
    ROW(COLS, columns),
    ROW(LD, step),
    ROW(BATCH_COUNT, batch),
    ROW(STRIDED_BATCH_OFFSET, stride),
    ROW(PLANE_OFFSET, plane_offset),
    ROW(BATCH_MODE, batch_mode),
};
#undef ROW

#define ROW(name, member) [CUBLASLT_MATMUL_DESC_##name] = MEMBER(MatmulDesc, member)
static const Attribute matmul_attributes[] = {
    ROW(COMPUTE_TYPE, compute),
    ROW(SCALE_TYPE, scale_type),
    ROW(POINTER_MODE, pointer_mode),
    ROW(TRANSA, transa),
    ROW(TRANSB, transb),
    ROW(TRANSC, transc),
    ROW(FILL_MODE, fill),
    ROW(EPILOGUE, epilogue),
    ROW(BIAS_POINTER, bias),
    ROW(BIAS_BATCH_STRIDE, bias_stride),
    ROW(BIAS_DATA_TYPE, bias_type),
    ROW(EPILOGUE_AUX_POINTER, aux),
    ROW(EPILOGUE_AUX_LD, aux_step),
    ROW(EPILOGUE_AUX_BATCH_STRIDE, aux_stride),
    ROW(EPILOGUE_AUX_DATA_TYPE, aux_type),
    ROW(ALPHA_VECTOR_BATCH_STRIDE, alpha_stride),
    ROW(SM_COUNT_TARGET, multiprocessors),
    ROW(FAST_ACCUM, fast_accumulation),
    ROW(A_SCALE_POINTER, scale_pointers[0]),
    ROW(B_SCALE_POINTER, scale_pointers[1]),
    ROW(C_SCALE_POINTER, scale_pointers[2]),
    ROW(D_SCALE_POINTER, scale_pointers[3]),
    ROW(AMAX_D_POINTER, scale_pointers[4]),
    ROW(EPILOGUE_AUX_SCALE_POINTER, scale_pointers[5]),
    ROW(EPILOGUE_AUX_AMAX_POINTER, scale_pointers[6]),
    ROW(D_OUT_SCALE_POINTER, scale_pointers[7]),
    ROW(A_SCALE_MODE, scale_modes[0]),
    ROW(B_SCALE_MODE, scale_modes[1]),
    ROW(C_SCALE_MODE, scale_modes[2]),
    ROW(D_SCALE_MODE, scale_modes[3]),
    ROW(EPILOGUE_AUX_SCALE_MODE, scale_modes[4]),
    ROW(D_OUT_SCALE_MODE, scale_modes[5]),
};
#undef ROW

#define ROW(name, member) [CUBLASLT_MATRIX_TRANSFORM_DESC_##name] = MEMBER(MatrixTransformDesc, member)
static const Attribute transform_attributes[] = {
    ROW(SCALE_TYPE, scale_type),
    ROW(POINTER_MODE, pointer_mode),
    ROW(TRANSA, transa),
    ROW(TRANSB, transb),
};
#undef ROW

#define ROW(name, member) [CUBLASLT_MATMUL_PREF_##name] = MEMBER(MatmulPreference, member)
static const Attribute preference_attributes[] = {
    ROW(SEARCH_MODE, search_mode),
    ROW(MAX_WORKSPACE_BYTES, workspace_bytes),
    ROW(REDUCTION_SCHEME_MASK, reduction_schemes),
    ROW(MIN_ALIGNMENT_A_BYTES, alignments[0]),
    ROW(MIN_ALIGNMENT_B_BYTES, alignments[1]),
    ROW(MIN_ALIGNMENT_C_BYTES, alignments[2]),
    ROW(MIN_ALIGNMENT_D_BYTES, alignments[3]),
    ROW(MAX_WAVES_COUNT, waves),
    ROW(IMPL_MASK, implementations),
};
#undef ROW

#define ROW(name, member) [CUBLASLT_ALGO_CONFIG_##name] = MEMBER(MatmulAlgoConfig, member)
static const Attribute algorithm_attributes[] = {
    ROW(ID, id),
    ROW(TILE_ID, tile),
    ROW(SPLITK_NUM, splits),
    ROW(REDUCTION_SCHEME, reduction_scheme),
    ROW(CTA_SWIZZLING, swizzling),
    ROW(CUSTOM_OPTION, option),
    ROW(STAGES_ID, stages),
    ROW(INNER_SHAPE_ID, inner_shape),
    ROW(CLUSTER_SHAPE_ID, cluster_shape),
};
#undef ROW

#define FIND(table, attribute) ((size_t)(attribute) < sizeof table / sizeof *table ? table[attribute] : (Attribute){0})

static cublasStatus_t set_attribute(void *object, Attribute attribute, const void *value, size_t size)
{
    REQUIRE(object && value && attribute.size && size == attribute.size, INVALID_VALUE);
    memcpy((char *)object + attribute.offset, value, size);
    return CUBLAS_STATUS_SUCCESS;
}

/* With a size of 0, it only tells the size that is needed. */
static cublasStatus_t get_attribute(const void *object, Attribute attribute, void *value, size_t size, size_t *written)
{
    REQUIRE(object && attribute.size && (size ? value && size == attribute.size : written != NULL), INVALID_VALUE);
    if (size)
        memcpy(value, (const char *)object + attribute.offset, size);
    if (written)
        *written = attribute.size;
    return CUBLAS_STATUS_SUCCESS;
}

#define ATTRIBUTES(Name, Object, Enumeration, table)                                                                   \
    _Static_assert(sizeof(Name) <= sizeof(Object), "the caller may provide the object");                               \
    cublasStatus_t cublasLt##Name##SetAttribute(Object *object, Enumeration attribute, const void *value, size_t size) \
    {                                                                                                                  \
        return set_attribute(object, FIND(table, attribute), value, size);                                             \
    }                                                                                                                  \
    cublasStatus_t cublasLt##Name##GetAttribute(const Object *object, Enumeration attribute, void *value, size_t size, \
                                                size_t *written)                                                       \
    {                                                                                                                  \
        return get_attribute(object, FIND(table, attribute), value, size, written);                                    \
    }

/* The last arguments are the first values of the object's members. */
#define DESCRIPTOR(Name, Enumeration, table, parameters, ...)                                                          \
    ATTRIBUTES(Name, cublasLt##Name##Opaque_t, Enumeration, table)                                                     \
    cublasStatus_t cublasLt##Name##Init(cublasLt##Name##_t object parameters)                                          \
    {                                                                                                                  \
        REQUIRE(object, INVALID_VALUE);                                                                                \
        *(Name *)object = (Name){__VA_ARGS__};                                                                         \
        return CUBLAS_STATUS_SUCCESS;                                                                                  \
    }                                                                                                                  \
    cublasStatus_t cublasLt##Name##Create(cublasLt##Name##_t *object parameters)                                       \
    {                                                                                                                  \
        REQUIRE(object, INVALID_VALUE);                                                                                \
        REQUIRE(*object = calloc(1, sizeof **object), ALLOC_FAILED);                                                   \
        *(Name *)*object = (Name){__VA_ARGS__};                                                                        \
        return CUBLAS_STATUS_SUCCESS;                                                                                  \
    }                                                                                                                  \
    cublasStatus_t cublasLt##Name##Destroy(cublasLt##Name##_t object)                                                  \
    {                                                                                                                  \
        free(object);                                                                                                  \
        return CUBLAS_STATUS_SUCCESS;                                                                                  \
    }

DESCRIPTOR(MatrixLayout, cublasLtMatrixLayoutAttribute_t, layout_attributes,
           __Also(cudaDataType type, uint64_t rows, uint64_t columns, int64_t step), type, CUBLASLT_ORDER_COL, rows,
           columns, step, .batch = 1)
DESCRIPTOR(MatmulDesc, cublasLtMatmulDescAttributes_t, matmul_attributes,
           __Also(cublasComputeType_t compute, cudaDataType scale_type), compute, scale_type,
           .fill = CUBLAS_FILL_MODE_FULL, .epilogue = CUBLASLT_EPILOGUE_DEFAULT, .bias_type = UNSET_TYPE,
           .aux_type = UNSET_TYPE)
DESCRIPTOR(MatrixTransformDesc, cublasLtMatrixTransformDescAttributes_t, transform_attributes,
           __Also(cudaDataType scale_type), scale_type)
DESCRIPTOR(MatmulPreference, cublasLtMatmulPreferenceAttributes_t, preference_attributes, ,
           .implementations = UINT64_MAX, .reduction_schemes = CUBLASLT_REDUCTION_SCHEME_MASK,
           .alignments = {256, 256, 256, 256})
ATTRIBUTES(MatmulAlgoConfig, cublasLtMatmulAlgo_t, cublasLtMatmulAlgoConfigAttributes_t, algorithm_attributes)

void lt_choose_algorithm(cublasLtMatmulAlgo_t *algorithm)
{
    *algorithm = (cublasLtMatmulAlgo_t){0};
    memcpy(algorithm, &(MatmulAlgoConfig){.splits = 1}, sizeof(MatmulAlgoConfig));
}

/* A handle of cuBLAS serves as one of cuBLASLt. */
cublasStatus_t cublasLtCreate(cublasLtHandle_t *handle) { return cublasCreate_v2((cublasHandle_t *)handle); }

cublasStatus_t cublasLtDestroy(cublasLtHandle_t handle) { return cublasDestroy_v2((cublasHandle_t)handle); }

size_t cublasLtGetVersion(void) { return CUBLAS_VERSION; }

size_t cublasLtGetCudartVersion(void) { return cublasGetCudartVersion(); }

cublasStatus_t cublasLtGetProperty(libraryPropertyType property, int *value)
{
    return cublasGetProperty(property, value);
}

const char *cublasLtGetStatusName(cublasStatus_t status) { return cublasGetStatusName(status); }

const char *cublasLtGetStatusString(cublasStatus_t status) { return cublasGetStatusString(status); }
