  $ plan -dc a.cu
  DEVICE -D__CUDA_ARCH__=800 -fgpu-rdc -O2 -D__CUDACC_RDC__ -emit-llvm -c -x cuda a.cu -o TMP/a.device.bc
  HOST -ffp-contract=off -fgpu-rdc --no-offload-new-driver -D__CUDACC_RDC__ -emit-llvm -c -x cuda a.cu -o TMP/a.host.bc
  KERNELS --relocatable --device TMP/a.device.bc --host TMP/a.host.bc -o a.o

A device link sees static libraries too. CMake adds -shared to it.

  $ mkdir lib; touch lib/libk.a
  $ plan -shared -dlink a.o -Llib -lk -lm -use_fast_math -o device.o
  KERNELS --flush --fast-math --link a.o lib/libk.a -o device.o

A link has a device link of its own only if some input may hold device code.

  $ plan -rdc=true a.cu | tail -n 2
  KERNELS --link TMP/a.o -o TMP/a_dlink.o
  g++ -LROOT/lib64 -Wl,--start-group TMP/a_dlink.o TMP/a.o -lcudadevrt -lcudart_static -lrt -lpthread -ldl -Wl,--end-group -Xlinker --dynamic-list=ROOT/lib64/cudart.exports -o a.out
  $ echo plain > plain.o; printf 'BC\300\336' > relocatable.o
  $ plan plain.o
  g++ -LROOT/lib64 -Wl,--start-group plain.o -lcudadevrt -lcudart_static -lrt -lpthread -ldl -Wl,--end-group -Xlinker --dynamic-list=ROOT/lib64/cudart.exports -o a.out
  $ plan plain.o relocatable.o
  KERNELS --link plain.o relocatable.o -o TMP/a_dlink.o
  g++ -LROOT/lib64 -Wl,--start-group TMP/a_dlink.o plain.o relocatable.o -lcudadevrt -lcudart_static -lrt -lpthread -ldl -Wl,--end-group -Xlinker --dynamic-list=ROOT/lib64/cudart.exports -o a.out
  $ plan plain.o relocatable.o -nodlink
  g++ -LROOT/lib64 -Wl,--start-group plain.o relocatable.o -lcudadevrt -lcudart_static -lrt -lpthread -ldl -Wl,--end-group -Xlinker --dynamic-list=ROOT/lib64/cudart.exports -o a.out
