// User objects live until the last launch that holds them ends; nodes' attributes and memory can be read back.
#include "../common.cuh"

#include <atomic>

static std::atomic<int> destroyed;

struct Resource {
    ~Resource() { destroyed++; }
};

__global__ void await(const volatile int *flag, int *p, int value)
{
    while (!*flag) {
    }
    *p = value;
}

static void user_objects_and_attributes()
{
    int *flag, *p = zeros<int>(1), value = 1;
    cudaGraph_t graph;
    cudaGraphNode_t node;
    cudaGraphExec_t executable;
    cudaUserObject_t object;
    cudaMallocHost(&flag, sizeof *flag);
    *flag = 0;
    cudaGraphCreate(&graph, 0);
    void *arguments[] = {(void *)&flag, (void *)&p, &value};
    cudaGraphNodeParams parameters = {cudaGraphNodeTypeKernel};
    parameters.kernel.func = (void *)await;
    parameters.kernel.gridDim = parameters.kernel.blockDim = dim3(1);
    parameters.kernel.kernelParams = arguments;
    cudaGraphAddNode(&node, graph, nullptr, nullptr, 0, &parameters);
    cudaKernelNodeAttrValue set = {}, got = {};
    set.cooperative = 1;
    TRY(cudaGraphKernelNodeSetAttribute(node, cudaKernelNodeAttributeCooperative, &set));
    TRY(cudaGraphNodeSetParams(node, &parameters));
    TRY(cudaGraphKernelNodeGetAttribute(node, cudaKernelNodeAttributeCooperative, &got));
    printf("cooperative %d\n", got.cooperative);

    TRY(cudaUserObjectCreate(&object, new Resource, 2, cudaUserObjectNoDestructorSync));
    TRY(cudaGraphRetainUserObject(graph, object, 1, cudaGraphUserObjectMove));
    TRY(cudaUserObjectRelease(object));
    cudaGraphInstantiateParams how = {};
    TRY(cudaGraphInstantiateWithParams(&executable, graph, &how));
    value = 2;
    TRY(cudaGraphExecNodeSetParams(executable, node, &parameters));
    cudaGraphDestroy(graph);
    cudaGraphLaunch(executable, nullptr);
    cudaGraphExecDestroy(executable);
    printf("destroyed while running: %d\n", destroyed.load());
    *(volatile int *)flag = 1;
    show("value", p, 1);
    while (!destroyed)
        cudaDeviceSynchronize();
}

static void memory_nodes()
{
    cudaGraph_t graph;
    cudaGraphNode_t allocation, release;
    cudaGraphExec_t executable;
    cudaMemAllocNodeParams given = {}, got = {};
    void *freed = nullptr;
    unsigned long long peak = 0;
    given.poolProps.allocType = cudaMemAllocationTypePinned;
    given.poolProps.location.type = cudaMemLocationTypeDevice;
    given.bytesize = 1 << 20;
    cudaGraphCreate(&graph, 0);
    cudaGraphAddMemAllocNode(&allocation, graph, nullptr, 0, &given);
    cudaGraphAddMemFreeNode(&release, graph, &allocation, 1, given.dptr);
    TRY(cudaGraphMemAllocNodeGetParams(allocation, &got));
    TRY(cudaGraphMemFreeNodeGetParams(release, &freed));
    cudaGraphInstantiate(&executable, graph);
    cudaGraphLaunch(executable, nullptr);
    cudaDeviceSynchronize();
    TRY(cudaDeviceGetGraphMemAttribute(0, cudaGraphMemAttrUsedMemHigh, &peak));
    printf("%zu %d %d %d\n", got.bytesize, got.dptr == given.dptr, freed == given.dptr, peak >= given.bytesize);
    cudaGraphExecDestroy(executable);
    cudaGraphDestroy(graph);
    TRY(cudaDeviceGraphMemTrim(0));
    TRY(cudaDeviceGetGraphMemAttribute(0, cudaGraphMemAttrReservedMemCurrent, &peak));
    printf("left %llu\n", peak);
}

int main()
{
    user_objects_and_attributes();
    memory_nodes();
}
