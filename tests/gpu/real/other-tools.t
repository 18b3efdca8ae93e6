  $ . "$TESTDIR/enter.sh"; for kind in make meson qmake; do warpcc init $kind > /dev/null; done

  $ quietly make WARPCC_TARGET=gpu && for_gpu build-gpu/saxpy
  for a GPU

qmake is given the toolkit folder when it writes the Makefile, which needs no variable afterwards.

  $ WARPCC_TARGET=gpu quietly qmake -o qt/Makefile && quietly make -C qt && for_gpu qt/saxpy
  for a GPU

Meson finds NVIDIA's runtime through the environment.

  $ sed -i "s/'saxpy.cu')/'saxpy.cu', dependencies: dependency('cuda'))/" meson.build
  $ eval "$(warpcc env --gpu)"; export WARPCC_TARGET=gpu
  $ quietly meson setup ninja --native-file warpcc.ini && quietly meson compile -C ninja && for_gpu ninja/saxpy
  for a GPU
