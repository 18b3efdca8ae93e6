// A value that is the same for all lanes inside a loop differs after it when they leave at different times.
// vectorised: all
#include "../common.cuh"

__global__ void search(const int *in, int *out, int n)
{
    int t = threadIdx.x, i = 0, last = -1, how = 0;
    for (; i < n; i++) {
        last = in[i];
        if (last == t) {
            how = 1;
            break;
        }
        if (last % 4 == t % 4)
            continue;
        for (int j = 0; j < i; j++) {
            if (in[j] + last == 3 * t) {
                out[t] = -(i * 100 + j);
                return;
            }
        }
        how += 2;
    }
    out[t] = in[i % n] + 100 * (last + 100 * (i + 100 * how));
}

__global__ void joins(int *out, int a, int b)
{
    int t = threadIdx.x, pick = a;
    if (t % 3 == 0) {
        if (a > b)
            pick = b;
        else
            out[100 + t] = 1;
    }
    int sum = 0;
    for (int k = 0; k < pick; k++)
        sum += k + a;
    out[t] = sum;
}

int main()
{
    int *out = zeros<int>(200);
    search<<<1, 100>>>(noise<int>(30, 90), out, unknown(30));
    show("search", out, 100);
    joins<<<1, 100>>>(out, 9, 4);
    show("joins", out, 200);
    joins<<<1, 100>>>(out, 4, 9);
    show("joins", out, 200);
}
