  $ plan -c a.cpp src/b.cpp -odir out
  g++ -c -x c++ a.cpp -o out/a.o
  g++ -c -x c++ src/b.cpp -o out/b.o
  $ plan -lib a.cpp b.o -o libab.a -arbin llvm-ar
  g++ -c -x c++ a.cpp -o TMP/a.o
  llvm-ar qcs libab.a TMP/a.o b.o
  $ plan -shared a.cpp -o liba.so
  g++ -fPIC -c -x c++ a.cpp -o TMP/a.o
  g++ -shared -LROOT/lib64 -Wl,--start-group TMP/a.o -fPIC -lcudadevrt -lcudart_static -lrt -lpthread -ldl -Wl,--end-group -o liba.so
  $ plan -r a.o b.o -o ab.o
  g++ -r -nostdlib -LROOT/lib64 -Wl,--start-group a.o b.o -Wl,--end-group -o ab.o
  $ plan -run a.o -run-args 'one,two "three four"'
  g++ -LROOT/lib64 -Wl,--start-group a.o -lcudadevrt -lcudart_static -lrt -lpthread -ldl -Wl,--end-group -Xlinker --dynamic-list=ROOT/lib64/cudart.exports -o a.out
  ./a.out one two "three four"
  $ plan -E a.cu
  DEVICE -D__CUDA_ARCH__=800 -O2 -E -x cuda a.cu -o TMP/a.device.ii
  HOST -ffp-contract=off -E -x cuda a.cu -o TMP/a.host.ii
  -- print-preprocessed - TMP/a.device.ii TMP/a.host.ii

The earliest phase counts, and -l is harmless in it.

  $ plan -lib -c a.cpp -lcuda -lcudart
  g++ -c -x c++ a.cpp -o a.o
