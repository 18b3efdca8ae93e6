#include "include/factor.h"

__device__ int offset = 100;

__device__ int scaled(int value) { return FACTOR * value; }
