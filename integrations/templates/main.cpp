#include "saxpy.h"

#include <algorithm>
#include <cstdio>
#include <exception>

int main()
try {
    const size_t count = 100000;
    std::vector<float> x(count, 3.0f);
    std::vector<float> y(count, 1.0f);
    saxpy(2.0f, x, y);
    const size_t right = std::count(y.begin(), y.end(), 7.0f);
    std::printf("%zu of %zu results are right on %s\n", right, count, device_name().c_str());
    return right == count ? 0 : 1;
} catch (const std::exception &error) {
    std::fprintf(stderr, "error: %s\n", error.what());
    return 1;
}
