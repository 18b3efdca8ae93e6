// A build that asks for an older C++ than today's libcu++ takes gets a newer one.
// dialect: libcu++ under an old standard
// flags: -std=c++11
#include <cuda/std/cstddef>

int main() { return __cplusplus != 201703L; }
