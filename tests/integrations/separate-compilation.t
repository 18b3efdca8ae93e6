  $ . "$TESTDIR/enter-project.sh"
  $ warpcc -dc -Iinclude caller.cu callee.cu main.cpp

Linked by warpcc, from objects, from sources and from a library:

  $ warpcc main.o caller.o callee.o -run
  total 530: cudaSuccess
  $ warpcc -rdc=true -Iinclude main.o caller.cu callee.cu -run
  total 530: cudaSuccess
  $ warpcc -lib callee.o -o libcallee.a
  $ warpcc main.o caller.o -L. -lcallee -run
  total 530: cudaSuccess

Linked by g++ or warpcc, after a device link:

  $ warpcc -dlink caller.o libcallee.a -o device.o
  $ g++ main.o caller.o device.o libcallee.a "-L$(warpcc --print-toolkit)/lib64" -lcudart && ./a.out
  total 530: cudaSuccess
  $ warpcc main.o caller.o device.o libcallee.a -run
  total 530: cudaSuccess
