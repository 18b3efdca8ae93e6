  $ . "$TESTDIR/enter.sh"; for kind in make meson qmake; do warpcc init $kind > /dev/null; done

  $ quietly make WARPCC_TARGET=gpu && for_gpu build-gpu/saxpy
  for a GPU

qmake and Meson are given the toolkit folder when they are set up, and need no variable afterwards.

  $ WARPCC_TARGET=gpu quietly qmake -o qt/Makefile && quietly make -C qt && for_gpu qt/saxpy
  for a GPU
  $ (eval "$(warpcc env --gpu)"; quietly meson setup ninja) && quietly meson compile -C ninja && for_gpu ninja/saxpy
  for a GPU
