"""Launches a kernel through NVIDIA's cuda-python."""

import array
import ctypes
from typing import Any

from cuda.bindings import driver, nvrtc

SOURCE = b"""
template <class T> __global__ void saxpy(T a, const T *x, T *y) { y[threadIdx.x] += a * x[threadIdx.x]; }
"""


def must(answer: tuple[Any, ...]) -> Any:
    status, *values = answer
    assert status == 0, status
    return values[0] if values else None


must(driver.cuInit(0))
device = must(driver.cuDeviceGet(0))
must(driver.cuCtxSetCurrent(must(driver.cuDevicePrimaryCtxRetain(device))))

program = must(nvrtc.nvrtcCreateProgram(SOURCE, b"saxpy.cu", 0, [], []))
must(nvrtc.nvrtcAddNameExpression(program, b"saxpy<float>"))
must(nvrtc.nvrtcCompileProgram(program, 1, [b"--gpu-architecture=sm_80"]))
name = must(nvrtc.nvrtcGetLoweredName(program, b"saxpy<float>"))
image = bytearray(must(nvrtc.nvrtcGetCUBINSize(program)))
must(nvrtc.nvrtcGetCUBIN(program, image))
kernel = must(driver.cuModuleGetFunction(must(driver.cuModuleLoadData(image)), name))
print(name.decode(), "on", must(driver.cuDeviceGetName(64, device)).split(b"\0")[0].decode())

stream = must(driver.cuStreamCreate(0))
host = [array.array("f", [0, 1, 2, 3]), array.array("f", [10] * 4)]
x, y = (must(driver.cuMemAlloc(16)) for _ in host)
for address, values in zip((x, y), host, strict=True):
    must(driver.cuMemcpyHtoDAsync(address, values, 16, stream))
must(driver.cuLaunchKernel(kernel, 1, 1, 1, 4, 1, 1, 0, stream, ((3.0, x, y), (ctypes.c_float, None, None)), 0))
must(driver.cuMemcpyDtoHAsync(host[1], y, 16, stream))
must(driver.cuStreamSynchronize(stream))
print(host[1].tolist())
