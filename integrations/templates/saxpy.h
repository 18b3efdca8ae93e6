// The interface between plain C++ and the CUDA code in saxpy.cu.
#ifndef SAXPY_H
#define SAXPY_H

#include <string>
#include <vector>

// Both throw std::runtime_error if CUDA reports an error.
std::string device_name();
// y = a * x + y, on the device.
void saxpy(float a, const std::vector<float> &x, std::vector<float> &y);

#endif
