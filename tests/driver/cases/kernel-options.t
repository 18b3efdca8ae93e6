  $ plan -c a.cu -G
  DEVICE -D__CUDA_ARCH__=800 -O0 -g -D__CUDACC_DEBUG__ -emit-llvm -c -x cuda a.cu -o TMP/a.device.bc
  HOST -ffp-contract=off -D__CUDACC_DEBUG__ -emit-llvm -c -x cuda a.cu -o TMP/a.host.bc
  KERNELS --debug --device TMP/a.device.bc --host TMP/a.host.bc -o a.o
  $ plan -c a.cu -G -dopt on | tail -n 1
  KERNELS --line-info --device TMP/a.device.bc --host TMP/a.host.bc -o a.o
  $ plan -c a.cu --use_fast_math -fmad=false -lineinfo | tail -n 1
  KERNELS --flush --no-fma --fast-math --line-info --device TMP/a.device.bc --host TMP/a.host.bc -o a.o
  $ plan -c a.cu -ftz=false --use_fast_math | tail -n 1
  KERNELS --fast-math --device TMP/a.device.bc --host TMP/a.host.bc -o a.o
  $ plan -c a.cu --remarks --engine=thread --cpu=avx2,baseline --cpu avx512 --dump-after=simplify | tail -n 1
  KERNELS --cpu=avx2,baseline,avx512 --remarks --engine=thread --dump-after=simplify --device TMP/a.device.bc --host TMP/a.host.bc -o a.o
