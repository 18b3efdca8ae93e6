  $ mkdir 'my tools'; ln -s "$(command -v gcc)" 'my tools/gcc'

-ccbin takes a program or a folder. A C compiler links the C++ library too.

  $ plan a.o -ccbin 'my tools'
  "my tools/gcc" -LROOT/lib64 -Wl,--start-group a.o -lcudadevrt -lcudart_static -lstdc++ -lm -lrt -lpthread -ldl -Wl,--end-group -Xlinker --dynamic-list=ROOT/lib64/cudart.exports -o a.out
  $ NVCC_CCBIN=gcc plan -c a.c
  gcc -c -x c a.c -o a.o
  $ NVCC_CCBIN=gcc plan -c a.c -ccbin g++
  g++ -c -x c a.c -o a.o
  $ warpcc a.o -ccbin nowhere
  warpcc: error: host compiler 'nowhere' is neither a program nor a folder that holds g++, gcc, clang++ or c++
  [1]
