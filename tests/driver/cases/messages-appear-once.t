clang reads a .cu file twice. What both passes say is shown once, and what only one says is not lost.

  $ echo 'inline void f(int) { int unused; }' > both.h
  $ cat > a.cu <<EOF
  > #include "both.h"
  > void g() { f("error: text"); }
  > #ifdef __CUDA_ARCH__
  > #error only for the device
  > #else
  > #error only for the host
  > #endif
  > EOF
  $ warpcc -c a.cu -Xcompiler -Wall
  a.cu:2:12: error: no matching function for call to 'f'
      2 | void g() { f("error: text"); }
        |            ^
  ./both.h:1:13: note: candidate function not viable: no known conversion from 'const char[12]' to 'int' for 1st argument
      1 | inline void f(int) { int unused; }
        |             ^ ~~~
  a.cu:4:2: error: only for the device
      4 | #error only for the device
        |  ^
  In file included from a.cu:1:
  ./both.h:1:26: warning: unused variable 'unused' [-Wunused-variable]
      1 | inline void f(int) { int unused; }
        |                          ^~~~~~
  a.cu:6:2: error: only for the host
      6 | #error only for the host
        |  ^
  [1]
