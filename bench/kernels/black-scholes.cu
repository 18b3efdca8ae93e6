// Prices of European options: logarithms, exponentials, roots and divisions.
#include "../benchmark.cuh"

constexpr float RATE = 0.03f;
constexpr float VOLATILITY = 0.25f;

// Abramowitz and Stegun, formula 26.2.17.
__device__ float normal_cdf(float d)
{
    float k = 1.0f / (1.0f + 0.2316419f * fabsf(d));
    float series = k * (0.31938153f + k * (-0.35656378f + k * (1.7814779f + k * (-1.821256f + k * 1.3302744f))));
    float tail = 0.39894228f * expf(-0.5f * d * d) * series;
    return d > 0 ? 1.0f - tail : tail;
}

__global__ void price(float *calls, float *puts, const float *spots, const float *strikes, const float *years, int n)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i >= n)
        return;
    float spread = VOLATILITY * sqrtf(years[i]);
    float d = (logf(spots[i] / strikes[i]) + (RATE + 0.5f * VOLATILITY * VOLATILITY) * years[i]) / spread;
    float discounted = strikes[i] * expf(-RATE * years[i]);
    float call = spots[i] * normal_cdf(d) - discounted * normal_cdf(d - spread);
    calls[i] = call;
    puts[i] = call - spots[i] + discounted;
}

void benchmark()
{
    const int n = 2000000;
    auto spots = input<float>(n, 5, 30), strikes = input<float>(n, 1, 50), years = input<float>(n, 0.25, 10);
    auto calls = output<float>(n), puts = output<float>(n);
    while (timing())
        LAUNCH(price, blocks_for(n, 128), 128, 0, calls, puts, spots, strikes, years, n);
    auto value = [&](int i, double side) {
        double spread = VOLATILITY * sqrt((double)years[i]), discounted = strikes[i] * exp(-(double)RATE * years[i]);
        double d = log(spots[i] / discounted) / spread + spread / 2;
        return side * (spots[i] * erfc(-side * d * M_SQRT1_2) - discounted * erfc(-side * (d - spread) * M_SQRT1_2)) /
               2;
    };
    expect(calls, [&](int i) { return value(i, 1); }, 1e-4);
    expect(puts, [&](int i) { return value(i, -1); }, 1e-4);
}
