  $ . "$TESTDIR/follow.sh"; follow cmake
  100000 of 100000 results are right on warpcc CPU
  $ quietly ctest --test-dir build --no-tests=error; check saxpy.cu main.cpp saxpy.h
  0 errors
  0 errors
  0 errors
  $ change_header; quietly cmake --build build; build/saxpy
  error: cudaErrorUnknown: unknown error
  [1]
