#include "other.h"

#include <omp.h>

int rank_seen_by_gcc() { return omp_get_thread_num(); }

void count_in_gcc(long *total)
{
#pragma omp critical
    ++*total;
}
