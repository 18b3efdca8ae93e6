// float4, float3, uchar4 and double2 in global and shared memory, whole, by member and through casts.
// vectorised: all
#include "../common.cuh"

__global__ void pixels(const float *in, float4 *quads, float3 *triples, uchar4 *bytes, double2 *pairs, unsigned n)
{
    __shared__ float4 cells[64];
    unsigned t = threadIdx.x, i = blockIdx.x * 64 + t;
    float4 v = i < n ? reinterpret_cast<const float4 *>(in)[i] : make_float4(1, 2, 3, 4);
    cells[t] = v;
    __syncthreads();
    if (i >= n)
        return;
    float4 w = cells[63 - t];
    float member = reinterpret_cast<float *>(cells)[t * 3];
    quads[i] = t % 3 ? make_float4(v.w, w.x, member, v.y * w.z) : w;
    if (t & 1)
        triples[i] = make_float3(v.x + w.x, v.y - w.y, (&v.x)[t % 4]);
    else
        triples[i].y = member;
    bytes[i] = make_uchar4((unsigned char)v.x, (unsigned char)w.y, bytes[i].x, (unsigned char)t);
    pairs[n - 1 - i] = make_double2(v.z, -w.w * 2.0);
}

int main()
{
    const unsigned n = 150, room = 192;
    float *quads = zeros<float>(4 * room), *triples = noise<float>(3 * room, 9);
    unsigned char *bytes = noise<unsigned char>(4 * room, 256);
    double *pairs = zeros<double>(2 * room);
    pixels<<<3, 64>>>(noise<float>(4 * n, 200), (float4 *)quads, (float3 *)triples, (uchar4 *)bytes, (double2 *)pairs,
                      n);
    show("float4", (int *)quads, 4 * room);
    show("float3", (int *)triples, 3 * room);
    show("uchar4", bytes, 4 * room);
    show("double2", (long long *)pairs, 2 * room);
}
