// flags: -ccbin mpicxx
// Each rank squares numbers on its device, and MPI moves them between device pointers.
#include <cstdio>
#include <mpi.h>

__global__ void fill(long *p, int count, int rank)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < count)
        p[i] = (long)i * i + rank;
}

__global__ void sum(unsigned long long *total, const long *p, int count)
{
    for (int i = threadIdx.x; i < count; i += blockDim.x)
        atomicAdd(total, (unsigned long long)p[i]);
}

int main(int argc, char **argv)
{
    const int count = 1 << 18; // far past what MPI sends eagerly
    int rank, ranks;
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &ranks);
    long *mine, *theirs;
    unsigned long long *totals, results[2];
    cudaMalloc(&mine, count * sizeof(long));
    cudaMalloc(&theirs, count * sizeof(long));
    cudaMalloc(&totals, sizeof results);
    cudaMemset(totals, 0, sizeof results);
    fill<<<count / 256, 256>>>(mine, count, rank);
    cudaDeviceSynchronize();
    MPI_Sendrecv(mine, count, MPI_LONG, (rank + 1) % ranks, 0, theirs, count, MPI_LONG, (rank + ranks - 1) % ranks, 0,
                 MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    sum<<<1, 256>>>(totals, theirs, count);
    cudaDeviceSynchronize();
    MPI_Allreduce(totals, totals + 1, 1, MPI_UNSIGNED_LONG_LONG, MPI_SUM, MPI_COMM_WORLD);
    cudaError_t error = cudaMemcpy(results, totals, sizeof results, cudaMemcpyDeviceToHost);
    if (rank == 0)
        printf("from the last rank %llu, from all %llu\n", results[0], results[1]);
    MPI_Finalize();
    return error;
}
