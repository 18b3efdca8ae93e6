  $ . "$TESTDIR/follow.sh"; follow make
  100000 of 100000 results are right on warpcc CPU
  $ check saxpy.cu main.cpp
  0 errors
  0 errors
  $ change_header; quietly make; build/saxpy
  error: cudaErrorUnknown: unknown error
  [1]
