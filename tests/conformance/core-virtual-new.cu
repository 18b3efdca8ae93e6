// Objects made with device new in one kernel are called virtually, divergently, and deleted in later kernels.
#include "../common.cuh"

__device__ int destroyed;

struct Shape {
    __device__ virtual int area() const = 0;

    __device__ virtual ~Shape() { atomicAdd(&destroyed, 1); }
};

struct Tagged {
    int tag = 9;

    __device__ virtual int label() const { return tag; }
};

struct Square : Shape {
    int s;

    __device__ Square(int s) : s(s) {}

    __device__ int area() const override { return s * s; }
};

struct Strip : Tagged, Shape {
    int n;

    __device__ Strip(int n) : n(n) {}

    __device__ int area() const override { return n * label(); }

    __device__ ~Strip() { atomicAdd(&destroyed, 100); }
};

__global__ void make(Shape **p)
{
    int t = threadIdx.x;
    if (t % 3)
        p[t] = new Square(t);
    else
        p[t] = new Strip(t);
}

__global__ void use(Shape **p, int *out) { out[threadIdx.x] = p[49 - threadIdx.x]->area(); }

__global__ void drop(Shape **p) { delete p[threadIdx.x]; }

int main()
{
    Shape **p = zeros<Shape *>(50);
    int *out = zeros<int>(50), n;
    make<<<1, 50>>>(p);
    use<<<1, 50>>>(p, out);
    drop<<<1, 50>>>(p);
    show("areas", out, 50);
    cudaMemcpyFromSymbol(&n, destroyed, 4);
    printf("destroyed %d\n", n);
}
