C and C++ files go to the host compiler, each with the flags of its language. Libraries follow all files.

  $ plan -lz k.cu main.cpp -std=c++14 util.c -O2 -L lib x.o y.a libz.so.1 -Xlinker -rpath,lib -o app
  DEVICE -D__CUDA_ARCH__=800 -O2 -std=c++14 -emit-llvm -c -x cuda k.cu -o TMP/k.device.bc
  HOST -ffp-contract=fast -std=c++14 -O2 -emit-llvm -c -x cuda k.cu -o TMP/k.host.bc
  KERNELS --device TMP/k.device.bc --host TMP/k.host.bc -o TMP/k.o
  g++ -std=c++14 -O2 -c -x c++ main.cpp -o TMP/main.o
  g++ -O2 -c -x c util.c -o TMP/util.o
  g++ -LROOT/lib64 -Llib -Wl,--start-group TMP/k.o TMP/main.o TMP/util.o x.o y.a libz.so.1 -Xlinker -rpath -Xlinker lib -O2 -lz -lcudadevrt -lcudart_static -lrt -lpthread -ldl -Wl,--end-group -Xlinker --dynamic-list=ROOT/lib64/cudart.exports -o app

-x names the language of every source, wherever it stands, and leaves objects alone.

  $ plan main.cpp x.o -x cu
  DEVICE -D__CUDA_ARCH__=800 -O2 -emit-llvm -c -x cuda main.cpp -o TMP/main.device.bc
  HOST -ffp-contract=off -emit-llvm -c -x cuda main.cpp -o TMP/main.host.bc
  KERNELS --device TMP/main.device.bc --host TMP/main.host.bc -o TMP/main.o
  g++ -LROOT/lib64 -Wl,--start-group TMP/main.o x.o -lcudadevrt -lcudart_static -lrt -lpthread -ldl -Wl,--end-group -Xlinker --dynamic-list=ROOT/lib64/cudart.exports -o a.out

Sources with one name get files of their own.

  $ plan a/k.cpp b/k.cpp -keep -keep-dir kept
  g++ -c -x c++ a/k.cpp -o kept/k.o
  g++ -c -x c++ b/k.cpp -o kept/k-2.o
  g++ -LROOT/lib64 -Wl,--start-group kept/k.o kept/k-2.o -lcudadevrt -lcudart_static -lrt -lpthread -ldl -Wl,--end-group -Xlinker --dynamic-list=ROOT/lib64/cudart.exports -o a.out
