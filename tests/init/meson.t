  $ . "$TESTDIR/follow.sh"; follow meson
  100000 of 100000 results are right on warpcc CPU
  $ quietly meson test -C build; check saxpy.cu main.cpp
  0 errors
  0 errors
