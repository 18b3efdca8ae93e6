  $ . "$TESTDIR/follow.sh"; follow qmake
  100000 of 100000 results are right on warpcc CPU
  $ change_header; quietly make -C build; build/saxpy
  error: cudaErrorUnknown: unknown error
  [1]
