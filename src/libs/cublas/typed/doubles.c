typedef double Real;
typedef double Element;
#define ELEMENT_TYPE CUDA_R_64F
#define IS_COMPLEX 0
#define LETTER d
#define REAL_LETTER d
#define WORK work_on_doubles

#include "libs/cublas/typed/workers.inc"
