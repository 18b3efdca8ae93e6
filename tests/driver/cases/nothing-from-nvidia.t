A toolkit of NVIDIA's shape, in which every file breaks the build that uses it.

  $ mkdir -p cuda/bin cuda/include/crt cuda/lib64/stubs cuda/nvvm/libdevice
  $ for f in cuda.h cuda_runtime.h cuda_runtime_api.h nvidia_only.h crt/host_config.h; do echo '#error poison' > cuda/include/$f; done
  $ for f in libcudart.so libcudart.so.13 libcudart_static.a libcudadevrt.a stubs/libcuda.so ../nvvm/libdevice/libdevice.10.bc; do echo poison > cuda/lib64/$f; done
  $ for f in nvcc ptxas fatbinary nvlink; do printf '#!/bin/sh\necho poison >&2; exit 1\n' > cuda/bin/$f; chmod +x cuda/bin/$f; done

It is named in every way that builds name one.

  $ export CUDA_PATH=$PWD/cuda CUDA_HOME=$PWD/cuda PATH=$PWD/cuda/bin:$PATH CPATH=$PWD/cuda/include
  $ export LIBRARY_PATH=$PWD/cuda/lib64:$PWD/cuda/lib64/stubs LD_LIBRARY_PATH=$PWD/cuda/lib64
  $ cat > app.cu <<'EOF'
  > #include <cuda.h>
  > #include <cuda_runtime.h>
  > #if __has_include(<nvidia_only.h>)
  > #error the toolkit is searched
  > #endif
  > __global__ void root(float x) { printf("%g\n", sqrtf(x)); }
  > int main() { root<<<1, 1>>>(49); return cudaDeviceSynchronize(); }
  > EOF
  $ echo '#include <cuda_runtime_api.h>' > host.c
  $ warpcc app.cu host.c -Icuda/include -Xcompiler -isystem,cuda/include -Lcuda/lib64 -Lcuda/lib64/stubs -lcuda -lcudart \
  >   -MD -Xlinker --trace -o app > linked && ./app
  7

Nor is a real toolkit used, if this machine has one: all that was read is warpcc's, clang's or the system's.

  $ cat app.d host.d linked | anonymise | grep -iE 'cuda|nvidia' | grep -vE '^ *ROOT/|/clang/[0-9]+/include/' |
  >   grep -vF "$(dirname "$(realpath "$(warpcc --print-toolkit)/include/cuda.h")")/"
  [1]
  $ readelf -d app | grep -o '\[lib.*cuda.*\]'
  [libwarpcc-cudart.so.1]
  $ warpcc app.cu -o app && readelf -d app | grep -iE 'cuda|nvidia|llvm'
  [1]

What warpcc lacks is an error that says so, even where NVIDIA's files are in the system's own folders.

  $ echo '#include <cudnn.h>' | tee lacking.cu > lacking.c
  $ warpcc -c lacking.cu 2>&1 | grep error:
  lacking.cu:1:10: fatal error: cudnn.h is not supported yet: warpcc lacks cuDNN
  $ warpcc -c lacking.c 2>&1 | grep -o 'error:.*'
  error: #error "cudnn.h is not supported yet: warpcc lacks cuDNN"
  $ warpcc app.cu -lcudnn -o lacking 2>&1 | grep -o -m1 -e '-lcudnn.*'; test ! -e lacking
  -lcudnn is not supported yet: warpcc lacks cuDNN

Code that asks first is told that it is not there, and a program's own header of that name is used.

  $ printf '#if __has_include(<cudnn.h>) || __has_include(<nccl.h>)\n#error found\n#endif\n' > asks.cu
  $ warpcc -c asks.cu
  $ mkdir own && touch own/cudnn.h && warpcc -c lacking.cu -Iown && warpcc -c lacking.c -Iown

No header of warpcc's has a stand-in.

  $ toolkit=$(warpcc --print-toolkit) && cd "$toolkit/unsupported" && find . -type f | while read -r name; do
  >   test ! -e "$toolkit/include/$name" || echo "$name"; done
