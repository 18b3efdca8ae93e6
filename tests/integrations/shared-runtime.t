However a program was linked, it finds warpcc's shared runtime with nothing set.

  $ . "$TESTDIR/enter-project.sh"
  $ warpcc -c -Iinclude -Xcompiler -fPIC main.cpp sum.cu; libraries=$(warpcc --print-toolkit)/lib64
  $ run() { (here=$PWD; cd /; env -i "$here/a.out"); }
  $ warpcc main.o sum.o -cudart shared && run
  total 30: cudaSuccess
  $ llvm=$LLVM_BIN
  $ for linker in bfd lld; do g++ -B"$llvm" -fuse-ld=$linker main.o sum.o "-L$libraries" -lcudart && run; done
  total 30: cudaSuccess
  total 30: cudaSuccess

A program and its libraries share one runtime, whichever way each of them was linked. Otherwise main's copy would not
wait for the library's kernel.

  $ for library in '-cudart shared' '-cudart static'; do
  >   warpcc -shared sum.o $library -o "$PWD/libsum.so"
  >   for program in -lcudart -lcudart_static; do g++ main.o "$PWD/libsum.so" "-L$libraries" $program && run; done
  > done
  total 30: cudaSuccess
  total 30: cudaSuccess
  total 30: cudaSuccess
  total 30: cudaSuccess

The static runtime needs nothing of warpcc's or LLVM's.

  $ quietly g++ main.o sum.o -static "-L$libraries" -lcudart_static && run
  total 30: cudaSuccess
