/* convert.inc: reads and writes runs of numbers in any format. Steps are in elements. */

#if IS_COMPLEX
typedef struct {
    int8_t re, im;
} ComplexByte;
#else
static int8_t saturate_to_byte(Real value)
{
    return (int8_t)rint(value > INT8_MAX ? INT8_MAX : value >= INT8_MIN ? value : INT8_MIN);
}
#endif

/* Elsewhere the compiler's conversions call helpers, which linkers lack, or have with another calling convention. */
#if defined(__aarch64__) || (defined(__x86_64__) && defined(__ELF__))
#define LOAD_HALVES LOAD(_Float16, (float)value)
#define STORE_HALVES STORE(_Float16, (float)value)
#else
#define LOAD_HALVES LOAD(uint16_t, float_of_half(value))
#define STORE_HALVES STORE(uint16_t, half_of_float((float)value))
#endif

/* The compiler vectorises the first loop. */
#define FOR_RUN(statement)                                                                                             \
    if (step == 1)                                                                                                     \
        for (int64_t i = 0, at = 0; i < count; i++, at++) {                                                            \
            statement;                                                                                                 \
        }                                                                                                              \
    else                                                                                                               \
        for (int64_t i = 0, at = 0; i < count; i++, at += step) {                                                      \
            statement;                                                                                                 \
        }                                                                                                              \
    return
#define LOAD(Type, conversion) FOR_RUN(Type value = ((const Type *)from)[at]; to[i] = (Element)(conversion))
#define STORE(Type, conversion) FOR_RUN(Element value = from[i]; ((Type *)to)[at] = (Type)(conversion))

FOR_EVERY_CPU static void load(Element *restrict to, const void *restrict from, cudaDataType type, int64_t step,
                               int count)
{
    switch (type) {
    case CUDA_R_32F: LOAD(float, value);
    case CUDA_R_64F: LOAD(double, value);
#if IS_COMPLEX
    case CUDA_C_32F: LOAD(float _Complex, value);
    case CUDA_C_64F: LOAD(double _Complex, value);
    case CUDA_C_8I: LOAD(ComplexByte, value.re + value.im * I);
#else
    case CUDA_R_16F: LOAD_HALVES;
    case CUDA_R_16BF: LOAD(uint16_t, float_of_bfloat(value));
    case CUDA_R_8I: LOAD(int8_t, value);
    case CUDA_R_32I: LOAD(int32_t, value);
#endif
    default: __builtin_trap();
    }
}

FOR_EVERY_CPU static void store(void *restrict to, cudaDataType type, int64_t step, const Element *restrict from,
                                int count)
{
    switch (type) {
    case CUDA_R_32F: STORE(float, value);
    case CUDA_R_64F: STORE(double, value);
#if IS_COMPLEX
    case CUDA_C_32F: STORE(float _Complex, value);
    case CUDA_C_64F: STORE(double _Complex, value);
#else
    case CUDA_R_16F: STORE_HALVES;
    case CUDA_R_16BF: STORE(uint16_t, bfloat_of_float((float)value));
    case CUDA_R_8I: STORE(int8_t, saturate_to_byte(value));
    case CUDA_R_32I: STORE(int32_t, (int64_t)rint(value));
#endif
    default: __builtin_trap();
    }
}

/* The run itself if it needs no conversion, and otherwise a copy in `room`. */
static const Element *view(Element *room, const void *from, cudaDataType type, int64_t step, int count)
{
    if (type == ELEMENT_TYPE && step == 1)
        return from;
    load(room, from, type, step, count);
    return room;
}

/* A matrix of any format and order, with its operation applied. */
typedef struct {
    char *at;
    cudaDataType type;
    int64_t down, across;
    bool is_conjugated;
} Matrix;

static Matrix transposed(Matrix matrix)
{
    return (Matrix){matrix.at, matrix.type, matrix.across, matrix.down, matrix.is_conjugated};
}

static Matrix matrix_of(const Operand *operand, void *item, cublasOperation_t operation)
{
    Matrix matrix = {item, operand->type, 1, operand->step, IS_COMPLEX && operation == CUBLAS_OP_C};
    return (operation != CUBLAS_OP_N) != operand->is_row_major ? transposed(matrix) : matrix;
}

static void *address_in(Matrix matrix, int64_t row, int64_t column)
{
    return matrix.at + (row * matrix.down + column * matrix.across) * format_of(matrix.type).bytes;
}

static void load_column(Element *to, Matrix matrix, Span rows, int64_t column)
{
    load(to, address_in(matrix, rows.first, column), matrix.type, matrix.down, rows.count);
    for (int i = 0; matrix.is_conjugated && i < rows.count; i++)
        to[i] = CONJUGATE(to[i]);
}

static const Element *view_column(Element *room, Matrix matrix, Span rows, int64_t column)
{
    if (matrix.type == ELEMENT_TYPE && matrix.down == 1 && !matrix.is_conjugated)
        return address_in(matrix, rows.first, column);
    load_column(room, matrix, rows, column);
    return room;
}

static void store_column(Matrix matrix, Span rows, int64_t column, const Element *from)
{
    store(address_in(matrix, rows.first, column), matrix.type, matrix.down, from, rows.count);
}
