typedef float Real;
typedef float _Complex Element;
#define ELEMENT_TYPE CUDA_C_32F
#define IS_COMPLEX 1
#define LETTER c
#define REAL_LETTER s
#define WORK work_on_complex_floats

#include "libs/cublas/typed/workers.inc"
