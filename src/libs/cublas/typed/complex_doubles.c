typedef double Real;
typedef double _Complex Element;
#define ELEMENT_TYPE CUDA_C_64F
#define IS_COMPLEX 1
#define LETTER z
#define REAL_LETTER d
#define WORK work_on_complex_doubles

#include "libs/cublas/typed/workers.inc"
