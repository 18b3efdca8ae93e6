#include "libs/cuda/lookup.h"

#include "support/list.h"

#include <stdio.h>
#include <string.h>

/* The versions of CUDA in which a call's parameters changed, oldest first, and the suffix of its symbol since. */
static const struct {
    const char *name;
    int since;
    const char *suffix;
} changes[] = {
    {"cuCtxCreate", 11040, "_v3"},
    {"cuCtxCreate", 12050, "_v4"},
    {"cuCtxGetDevice", 13000, "_v2"},
    {"cuCtxSynchronize", 13000, "_v2"},
    {"cuGetProcAddress", 12000, "_v2"},
    {"cuGraphAddDependencies", 12030, "_v2"},
    {"cuGraphAddKernelNode", 12000, "_v2"},
    {"cuGraphExecKernelNodeSetParams", 12000, "_v2"},
    {"cuGraphExecUpdate", 12000, "_v2"},
    {"cuGraphGetEdges", 12030, "_v2"},
    {"cuGraphKernelNodeGetParams", 12000, "_v2"},
    {"cuGraphKernelNodeSetParams", 12000, "_v2"},
    {"cuGraphNodeGetDependencies", 12030, "_v2"},
    {"cuGraphNodeGetDependentNodes", 12030, "_v2"},
    {"cuGraphRemoveDependencies", 12030, "_v2"},
    {"cuMemAdvise", 12020, "_v2"},
    {"cuMemPrefetchAsync", 12020, "_v2"},
    {"cuStreamGetCaptureInfo", 11030, "_v2"},
    {"cuStreamGetCaptureInfo", 12030, "_v3"},
    {"cuStreamGetCtx", 12050, "_v2"},
    {"cuStreamUpdateCaptureDependencies", 12030, "_v2"},
};

Status lookup_call(const char *name, void **call, int version, uint64_t flags, CUdriverProcAddressQueryResult *outcome)
{
    REQUIRE_VALID(name && call && version <= CUDA_VERSION && flags <= CU_GET_PROC_ADDRESS_PER_THREAD_DEFAULT_STREAM);
    const char *suffix = "";
    bool has_newer_form = false;
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        if (strcmp(changes[i].name, name) != 0)
            continue;
        has_newer_form = changes[i].since > version;
        suffix = has_newer_form ? suffix : changes[i].suffix;
    }
    size_t length = strlen(name);
    const EntryPoint *entry = entry_points;
    while (entry->symbol && (strncmp(entry->symbol, name, length) != 0 || strcmp(entry->symbol + length, suffix) != 0))
        entry++;
    *call = flags == CU_GET_PROC_ADDRESS_PER_THREAD_DEFAULT_STREAM ? entry->per_thread : entry->plain;
    if (outcome)
        *outcome = *call            ? CU_GET_PROC_ADDRESS_SUCCESS
                   : has_newer_form ? CU_GET_PROC_ADDRESS_VERSION_NOT_SUFFICIENT
                                    : CU_GET_PROC_ADDRESS_SYMBOL_NOT_FOUND;
    return CUDA_SUCCESS;
}
