cutil's helpers for the driver API work with a stand-in for it that has two devices.

  $ cat > driver.cpp <<'EOF'
  > #include <cutil_inline.h>
  > CUresult cuInit(unsigned) { return CUDA_SUCCESS; }
  > CUresult cuCtxSynchronize() { return CUDA_ERROR_LAUNCH_FAILED; }
  > CUresult cuDeviceGetCount(int *count) { return *count = 2, CUDA_SUCCESS; }
  > CUresult cuDeviceGet(CUdevice *device, int ordinal) { return *device = 10 + ordinal, CUDA_SUCCESS; }
  > CUresult cuDeviceGetName(char *name, int, CUdevice device) { return sprintf(name, "d%d", device), CUDA_SUCCESS; }
  > CUresult cuDeviceGetAttribute(int *value, CUdevice_attribute, CUdevice device) { return *value = device, CUDA_SUCCESS; }
  > int main(int argc, char **argv)
  > {
  >     CUdevice first;
  >     int ordinal, device = cutilChooseCudaDeviceDrv(argc, argv, &ordinal);
  >     CUT_DEVICE_INIT_DRV(first, argc, argv)
  >     fprintf(stderr, "%d %d %d %d\n", first, device, ordinal, cutilDrvCudaCapabilities(10, 10));
  >     cutilDrvCheckMsg("late");
  > }
  > EOF
  $ warpcc driver.cpp -lcutil; ./a.out; ./a.out -device=0
  10 11 1 1
  driver.cpp:14: error: late: failed with status 719
  Using device 0: d10
  10 10 0 1
  driver.cpp:14: error: late: failed with status 719
  [1]
