  $ cp "$TESTDIR"/openmp/* .; libraries=$(warpcc --print-toolkit)/lib64
  $ warpcc -c -O2 -Xcompiler -fopenmp constructs.cu other.cpp
  $ warpcc constructs.o other.o -Xcompiler -fopenmp && ./a.out | tee expected
  one team with GCC's code: ok
  loops: ok
  ordered: ok
  nesting: ok
  single and sections: ok
  tasks: ok

Any link that would do for nvcc's objects will do.

  $ g++ constructs.o other.o -lgomp "-L$libraries" -lcudart && ./a.out | diff - expected
  $ g++ constructs.o other.o -fopenmp "$libraries/libcudart_static.a" && ./a.out | diff - expected
