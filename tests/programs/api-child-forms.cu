// flags: -rdc=true
// The ways in which device code may write a launch, or name a kernel. clang 19 takes none of them unaided.
#include "../common.cuh"

namespace parts
{
__global__ void mark(int *p) { *p += 1; }
template <int N, class T> __global__ void put(int *p, T value) { *p += N + (int)value; }
} // namespace parts

__global__ void mark_twice(int *p) { *p += 2; }
__global__ void mixed(int *p, char a, double b, bool c, long long d, int3 e) { *p = a + (int)b + c + (int)d + e.z; }
template <class F> __global__ void apply(int *p, F f) { *p = f(*p); }

using Marker = void (*)(int *);

struct Launcher {
    Marker markers[2];
    int *place;
    __device__ void launch() const { this->markers[1]<<<1, 1>>>(place); }
};

#define LAUNCH(kernel, ...) kernel<<<1, 1>>>(__VA_ARGS__)
#define LAUNCH_MARK(count, p) mark_##count<<<1, 1>>>(p)
#define PLAIN(statement) statement

template <class T> __host__ __device__ void from_either_side(int *p, T value) { parts::put<1><<<1, 1>>>(p, value); }

__global__ void parent(int *p, bool yes)
{
    if (yes)
        ::parts::mark<<<1, 1>>>(p);
    else
        mark_twice<<<1, 1>>>(p);
    parts::put<(3 > 2)><<<dim3(1), yes ? 1 : 2>>>(p + 1, yes ? 2.5 : 0.0);
    LAUNCH(parts::put<10>, p + 2, 'a');
    LAUNCH_MARK(twice, p + 3);
    PLAIN((mixed<<<1, 1>>>(p + 4, 1, 20.0, yes, 300, make_int3(0, 0, 4000))));

    Launcher launcher = {{&parts::mark, mark_twice}, p + 5};
    launcher.launch();
    if (yes)
        (*launcher.markers[0])<<<1, 1>>>(p + 6);
    auto instance = parts::put<7, short>;
    instance<<<1, 1>>>(p + 7, 1);
    apply<<<1, 1>>>(p + 8, [yes] __device__(int old) { return old + 5 * yes; });
    for (int i = 0; i < 3; i++)
        from_either_side(p + 9, i);
}

int main()
{
    int *p = zeros<int>(10);
    parent<<<1, 1>>>(p, true);
    from_either_side(p + 9, 100);
    show("names", p, 5);
    show("pointers", p + 5, 5);
}
