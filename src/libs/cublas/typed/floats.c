typedef float Real;
typedef float Element;
#define ELEMENT_TYPE CUDA_R_32F
#define IS_COMPLEX 0
#define LETTER s
#define REAL_LETTER s
#define WORK work_on_floats

#include "libs/cublas/typed/workers.inc"
