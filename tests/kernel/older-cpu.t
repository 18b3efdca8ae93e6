A program built for AVX-512 and AVX2 gives the same answers on emulated CPUs that lack one or both.

  $ program=$TESTDIR/../conformance/warp-volatile-reduction
  $ warpcc --cpu=avx512,avx2 "$program.cu" -o reduce
  $ qemu-x86_64 -cpu Haswell ./reduce 2>/dev/null | diff - "$program.out"
  $ qemu-x86_64 -cpu qemu64 ./reduce | diff - "$program.out"

Fused multiply-adds round once there too:

  $ program=$TESTDIR/../conformance/math-rounding-float
  $ warpcc --cpu=avx512 "$program.cu" -o round
  $ qemu-x86_64 -cpu qemu64 ./round | diff - "$program.out"
