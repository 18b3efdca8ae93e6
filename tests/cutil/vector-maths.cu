// The same checks run in a kernel and on the host. headers.t builds this as plain C++ too.
#include <cutil_math.h>

#include <assert.h>

#define BOTH __host__ __device__ static

BOTH bool near(float a, float b) { return fabsf(a - b) < 1e-6f; }

template <class V> BOTH bool is(V v, float x, float y) { return near(v.x, x) && near(v.y, y); }

template <class V> BOTH bool is(V v, float x, float y, float z) { return is(v, x, y) && near(v.z, z); }

template <class V> BOTH bool is(V v, float x, float y, float z, float w) { return is(v, x, y, z) && near(v.w, w); }

template <class V> BOTH void check_arithmetic(V a, V b)
{
    assert(is(a + b, 9, 14, 24, 30) && is(a - b, 7, 10, 16, 18) && is(a * b, 8, 24, 80, 144) && is(a / b, 8, 6, 5, 4));
    assert(is(a + 1, 9, 13, 21, 25) && is(a - 1, 7, 11, 19, 23) && is(b * 2, 2, 4, 8, 12) && is(a / 4, 2, 3, 5, 6));
    assert(is(1 + b, 2, 3, 5, 7) && is(9 - b, 8, 7, 5, 3) && is(2 * b, 2, 4, 8, 12) && is(12 / b, 12, 6, 3, 2));
    assert(dot(a, b) == 256 && is(clamp(a, 10, 22), 10, 12, 20, 22) && is(clamp(a, b * 5, b * 6), 6, 12, 20, 30));
    a += b, a -= 2, a *= b, a /= 1;
    assert(is(a, 7, 24, 88, 168));
    a /= b, a += 2, a -= b, a *= 2;
    assert(is(a, 16, 24, 40, 48));
}

BOTH void check_conversions(int one)
{
    float3 f = make_float3(1.5f, -2.5f, 3 * one);
    assert(is(make_float2(f), 1.5f, -2.5f) && is(make_int3(f), 1, -2, 3) && is(make_uint2(one), 1, 1));
    assert(is(make_float4(f), 1.5f, -2.5f, 3, 0) && is(make_float4(f, 7), 1.5f, -2.5f, 3, 7));
    assert(is(make_float3(make_uint4(1, 2, 3, 4).x), 1, 1, 1) && is(make_uint3(make_uint4(1, 2, 3, 4)), 1, 2, 3));
    assert(is(make_float2(make_int2(make_uint2(4, 5))), 4, 5) && is(make_int3(make_int2(1, 2), 3), 1, 2, 3));
}

BOTH void check_functions(int one)
{
    float3 f = make_float3(1.5f, -2.25f, 3 * one), x = make_float3(1, 0, 0), y = make_float3(0, 1, 0);
    int2 i = make_int2(-3, one);
    assert(is(-f, -1.5f, 2.25f, -3) && is(fabs(f), 1.5f, 2.25f, 3) && is(-i, 3, -1) && is(abs(i), 3, 1));
    assert(is(floorf(f), 1, -3, 3) && is(floor(f), 1, -3, 3) && is(fracf(f), 0.5f, 0.75f, 0));
    assert(is(fminf(f, y), 0, -2.25f, 0) && is(fmaxf(f, y), 1.5f, 1, 3) && is(fmodf(f, y + 1), 0.5f, -0.25f, 0));
    assert(is(min(i, -i), -3, -1) && is(max(make_uint2(1, 5), make_uint2(3)), 3, 5) && min(one, 2) + max(one, 2) == 3);
    assert(near(length(make_float2(3, 4)), 5) && is(normalize(make_float2(3, 4)), 0.6f, 0.8f));
    assert(is(cross(x, y), 0, 0, 1) && is(cross(f, x + 2 * y), -6, 3, 5.25f) && is(reflect(f, y), 1.5f, 2.25f, 3));
    assert(is(lerp(x, y, 0.25f), 0.75f, 0.25f, 0) && is(smoothstep(x - x, make_float3(2), f), 0.84375f, 0, 1));
}

BOTH void check(int one)
{
    check_arithmetic(make_float4(8, 12, 20, 24), make_float4(one, 2, 4, 6));
    check_arithmetic(make_int4(8, 12, 20, 24), make_int4(one, 2, 4, 6));
    check_arithmetic(make_uint4(8, 12, 20, 24), make_uint4(one, 2, 4, 6));
    check_conversions(one);
    check_functions(one);
}

#ifdef __CUDACC__
__global__ void check_on_device(int one) { check(one); }
#endif

int main(int argc, char **)
{
    check(argc);
#ifdef __CUDACC__
    check_on_device<<<1, 32>>>(argc);
    assert(cudaDeviceSynchronize() == cudaSuccess);
#endif
}
