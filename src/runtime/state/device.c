#include "runtime/state/device.h"

#include "runtime/os/os.h"

static Device devices[MAX_DEVICES];
static _Atomic uint32_t primaries;
_Atomic bool devices_were_queried;
_Thread_local DeviceChoice device_choice;

void device_restore_defaults(Device *device)
{
    *device = (Device){
        .ordinal = (int)(device - devices),
        .limits = {[cudaLimitStackSize] = KIB,
                   [cudaLimitPrintfFifoSize] = MIB,
                   [cudaLimitMallocHeapSize] = 8 * MIB,
                   [cudaLimitDevRuntimeSyncDepth] = 2,
                   [cudaLimitDevRuntimePendingLaunchCount] = 2048,
                   [cudaLimitMaxL2FetchGranularity] = 64},
    };
}

static void create_devices(void)
{
    for (int i = 0; i < settings()->device_count; i++)
        device_restore_defaults(&devices[i]);
}

Device *device_at(int ordinal)
{
    static _Atomic uint32_t once;
    os_once(&once, create_devices);
    return ordinal >= 0 && ordinal < settings()->device_count ? &devices[ordinal] : NULL;
}

Device *device_current(void)
{
    if (!device_choice.device)
        device_choose(device_at(0));
    return device_choice.device;
}

void device_choose(const Device *device)
{
    os_stay_loaded();
    if (!(primaries >> device->ordinal & 1))
        primaries |= 1U << device->ordinal;
    device_choice = (DeviceChoice){&devices[device->ordinal]};
}

uint32_t device_primaries(void) { return primaries; }

bool device_fail(Device *device, cudaError_t error)
{
    cudaError_t none = cudaSuccess;
    return atomic_compare_exchange_strong(&device->failure, &none, error);
}
