// Managed memory holding pointers, __managed__ variables, and pointer attributes for each kind of memory.
#include "../common.cuh"

struct Node {
    int v;
    Node *next;
};

__managed__ int total = 5;
__managed__ Node *head;

__global__ void walk()
{
    for (Node *n = head; n; n = n->next)
        atomicAdd(&total, atomicAdd(&n->v, 1));
}

void describe(const char *name, void *p)
{
    cudaPointerAttributes a;
    cudaError_t e = cudaPointerGetAttributes(&a, p);
    printf("%s: error %d, type %d, device pointer %d, host pointer %d\n", name, e, a.type,
           a.type && a.devicePointer == p, a.hostPointer == p);
}

int main()
{
    for (int i = 0; i < 4; i++) {
        Node *n;
        cudaMallocManaged(&n, sizeof *n);
        *n = {i * 10, head};
        head = n;
    }
    total += 1;
    walk<<<2, 20>>>();
    cudaDeviceSynchronize();
    printf("total %d, head %d\n", total, head->v);
    int *pinned, plain;
    cudaMallocHost(&pinned, 64);
    describe("device interior", zeros<int>(16) + 5);
    describe("managed", head);
    describe("__managed__", &total);
    describe("pinned", pinned + 3);
    describe("stack", &plain);
}
