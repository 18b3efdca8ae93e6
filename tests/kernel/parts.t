A file with many kernels is compiled in parts, and gives the same object on one core as on all.

  $ warpcc --cpu=avx2 -c "$TESTDIR/../programs/vector-many-kernels.cu" -o all.o
  $ taskset -c "$(awk '{ print $39 }' /proc/self/stat)" warpcc --cpu=avx2 -c "$TESTDIR/../programs/vector-many-kernels.cu" -o one.o
  $ cmp all.o one.o
  $ nm all.o | grep -o 'part[01]' | sort -u
  part0
  part1
