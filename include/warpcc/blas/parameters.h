/* parameters.h: the words in which routines.def and mixed.def give a function's parameters.
 *
 * Each word stands for one or more items of the form (declaration, what it sets). The headers use the declarations. The
 * library uses both, so that one row is also the function's definition. */
#ifndef WARPCC_BLAS_PARAMETERS_H
#define WARPCC_BLAS_PARAMETERS_H

/* clang-format off */
#define __Transposition(name) __Option(cublasOperation_t, name)
#define __Fill __Option(cublasFillMode_t, uplo)
#define __Side __Option(cublasSideMode_t, side)
#define __Triangle __Fill __Transposition(transa) __Option(cublasDiagType_t, diag)
#define __Size(name) (__Int name, .name = name)
#define __Batch (__Int batch_count, .is_batched = true, .batch = batch_count)
#define __Other(Type, name) (Type name, .name = (void *)name)

/* An operand is one of the first three, then its __Step or __Increment, and perhaps its __Stride. */
#define __Data(Type, name) (Type *name, .name.at = (char *)name, .name.type = TYPE_OF(name))
#define __List(Type, name) \
    (Type *const name[], .name.at = (char *)name, .name.type = TYPE_OF(*name), .name.is_list = true)
#define __Tagged(Pointer, name, is_a_list) \
    (Pointer name, .name.at = (char *)name, .name.is_list = is_a_list) __Tag(name)
#define __Tag(name) (cudaDataType name##_type, .name.type = name##_type)
#define __Step(name) (__Int ld##name, .name.step = ld##name)
#define __Increment(name) (__Int inc##name, .name.step = inc##name)
#define __Stride(name) (long long stride_##name, .name.stride = stride_##name)

#define __Matrix(Type, name) __Data(Type, name) __Step(name)
#define __Matrices(Type, name) __List(Type, name) __Step(name)
#define __Vector(Type, name) __Data(Type, name) __Increment(name)
#define __Vectors(Type, name) __List(Type, name) __Increment(name)
#define __AnyMatrix(Void, name) __Tagged(Void *, name, false) __Step(name)
#define __AnyMatrices(Void, name) __Tagged(Void *const *, name, true) __Step(name)
#define __AnyVector(Void, name) __Tagged(Void *, name, false) __Increment(name)

#define __AnyScalar(name) (const void *name, .name.at = name)
#define __AnyResult (void *result, .result.at = result) __Tag(result)
#define __Execution (cudaDataType execution_type, .execution = execution_type, .has_execution = true)
#define __Compute (cublasComputeType_t compute_type, .compute = compute_type)
#define __Algorithm (cublasGemmAlgo_t algorithm, .algorithm = algorithm)

#define __ProductSizes __Transposition(transa) __Transposition(transb) __Size(m) __Size(n) __Size(k)
#define __Gemm(Factor, Operand, Input, Output) \
    __ProductSizes __Scalar(Factor, alpha) Operand(const Input, a) Operand(const Input, b) __Scalar(Factor, beta) \
    Operand(Output, c)
#define __Gemv(Factor, Matrix, Vector, Input, Output) \
    __Transposition(transa) __Size(m) __Size(n) __Scalar(Factor, alpha) Matrix(const Input, a) Vector(const Input, x) \
    __Scalar(Factor, beta) Vector(Output, y)
#define __StridedMatrix(Type, name) __Matrix(Type, name) __Stride(name)
#define __StridedVector(Type, name) __Vector(Type, name) __Stride(name)
#define __AnyStridedMatrix(Void, name) __AnyMatrix(Void, name) __Stride(name)

/* These two give each item's half, after a comma. */
#define __Declarations(items) __EndOfItems(__DeclareOdd items)
#define __Settings(items) __EndOfItems(__SetOdd items)

#define __DeclareOdd(declaration, ...) , declaration __DeclareEven
#define __DeclareEven(declaration, ...) , declaration __DeclareOdd
#define __SetOdd(declaration, ...) , __VA_ARGS__ __SetEven
#define __SetEven(declaration, ...) , __VA_ARGS__ __SetOdd
#define __EndOfItems(...) __EndOfExpandedItems(__VA_ARGS__)
#define __EndOfExpandedItems(...) __VA_ARGS__##End
#define __DeclareOddEnd
#define __DeclareEvenEnd
#define __SetOddEnd
#define __SetEvenEnd
#define __WithoutComma(...) __AllButFirst(__VA_ARGS__)
#define __AllButFirst(first, ...) __VA_ARGS__
/* clang-format on */

#endif
