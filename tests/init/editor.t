An existing project, with a warpcc whose own path needs care.

  $ . "$TESTDIR/follow.sh"
  $ quietly cmake --install "$BUILD" --prefix "$PWD/hôme, 100% @new@"; export PATH="$PWD/hôme, 100% @new@/bin:$PATH"
  $ mkdir -p project/include; cd project; warpcc init editor
  wrote .clangd
  wrote .vscode/settings.json
  wrote .vscode/extensions.json
  $ jq -r '."clangd.path"' .vscode/settings.json | xargs -I {} test -x {}
  $ cat > include/reduce.cuh <<'END'
  > #pragma once
  > #include <cooperative_groups.h>
  > #include <cuda_fp16.h>
  > __device__ inline float warp_sum(float x)
  > {
  >     for (int step = warpSize / 2; step; step /= 2)
  >         x += __shfl_down_sync(~0u, x, step);
  >     return x;
  > }
  > END
  $ cat > a.cu <<'END'
  > #include "reduce.cuh"
  > #include <vector>
  > __constant__ float scale = SCALE;
  > __global__ void __launch_bounds__(64) sum(const __half *in, float *out)
  > {
  >     __shared__ float part[2];
  >     part[threadIdx.x / 32] = warp_sum(rsqrtf(__half2float(in[threadIdx.x])) * scale);
  >     cooperative_groups::this_thread_block().sync();
  >     atomicAdd(out, part[0]);
  >     printf("%f\n", *out);
  > }
  > void launch() { sum<<<1, 64>>>(nullptr, nullptr); }
  > END
  $ printf '#include <cuda_runtime.h>\nint main() { return cudaDeviceSynchronize(); }\n' > main.cpp

nvcc's options in the compilation database do no harm, and the project's macros and folders count.

  $ jq -n --arg folder "$PWD" '[{directory: $folder, file: "a.cu", command: "nvcc -forward-unknown-to-host-compiler
  >   -DSCALE=2 -isystem=\(($folder + "/include") | @sh) -std=c++17 -gencode arch=compute_75,code=sm_75 -arch=sm_80 -ccbin g++ -G -rdc=true
  >   --generate-code=arch=compute_80,code=[sm_80] -Xcompiler -fPIC,-Wall -Xptxas=-v --use_fast_math -lineinfo
  >   --expt-relaxed-constexpr -maxrregcount 32 -Werror all-warnings -x cu -c a.cu -o a.o" | gsub("\n"; "")},
  >   {directory: $folder, file: "main.cpp", command: "g++ -c main.cpp"}]' > compile_commands.json
  $ check a.cu include/reduce.cuh main.cpp
  0 errors
  0 errors
  0 errors

Real mistakes are still found.

  $ echo 'void wrong() { sum(nullptr, nullptr); }' >> a.cu; check a.cu
  [global_call_not_config] Line 13: call to global function 'sum' not configured
  1 errors

CUDA's names complete.

  $ printf '__global__ void k() { threadIdx.x; }\n' > b.cu
  $ "$LLVM_BIN/clangd" --check=b.cu --check-completion --log=verbose 2>&1 | grep -c 'Code complete: [1-9][0-9]* results from Sema' | grep -qv '^0'

The other files are whole, too.

  $ warpcc init vs ../vs > /dev/null; jq -r '.tasks[].label' ../vs/.vscode/tasks.json
  build
  build for debugging
  run
  $ grep -o 'me, 100.*/lib/warpcc' ../vs/saxpy.vcxproj
  me, 100%25 %40new%40/lib/warpcc
