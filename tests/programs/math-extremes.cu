// fmin and fmax put -0 below +0 and pass over any NaN, whichever side it is on and wherever it came from.
// vectorised: all
#include "../common.cuh"

#include <cmath>
#include <limits>

constexpr int count = 8;

template <class T> __global__ void compare(T *out, const T *in, int trips)
{
    int i = (int)threadIdx.x;
    T least = in[i / count], greatest = least;
    for (int k = 0; k < trips; k++) {
        least = fmin(least, in[i % count + k]);
        greatest = fmax(greatest, in[i % count + k]);
    }
    out[i] = least;
    out[count * count + i] = greatest;
    if (i == 0)
        out[2 * count * count] = fmax(in[count - 1], in[trips]);
}

template <class T> bool check()
{
    using limits = std::numeric_limits<T>;
    // In rising order, and then the NaNs.
    const T values[count] = {-limits::infinity(),    -1, -0.0, 0.0, limits::denorm_min(), 2, limits::quiet_NaN(),
                             limits::signaling_NaN()};
    const int numbers = 6;
    T *in = zeros<T>(count), *out = zeros<T>(2 * count * count + 1), got[2 * count * count + 1];
    cudaMemcpy(in, values, sizeof values, cudaMemcpyHostToDevice);
    compare<<<1, count * count>>>(out, in, unknown(1));
    bool right = !cudaMemcpy(got, out, sizeof got, cudaMemcpyDeviceToHost) && got[2 * count * count] == values[1];
    for (int i = 0; i < count * count; i++) {
        int low = min(i / count, i % count), high = max(i / count, i % count);
        const T results[] = {got[i], got[count * count + i]},
                wanted[] = {values[low], values[high < numbers ? high : low]};
        for (int k = 0; k < 2; k++)
            right &= low < numbers ? results[k] == wanted[k] && std::signbit(results[k]) == std::signbit(wanted[k])
                                   : std::isnan(results[k]);
    }
    return right;
}

int main() { return !(check<float>() && check<double>()); }
