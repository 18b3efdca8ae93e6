What the fuzzers have found. Each once crashed a tool or made invalid IR.

A stray bracket where the driver looks for a repair:

  $ echo 'const int x);' > bracket.cu; warpcc -c bracket.cu 2>&1 | grep -c 'bracket.cu:1:.*error'
  2

A label that is defined twice, or hidden by a register:

  $ cat > labels.cu <<'EOF'
  > __global__ void twice() { asm volatile("{ L: L: }"); }
  > __global__ void hidden() { asm volatile("{ bra L; .reg .b32 L; L: }"); }
  > EOF
  $ warpcc -c labels.cu
  labels.cu:1:27: error: PTX label 'L' is defined twice
  labels.cu:2:28: error: PTX label 'L' is defined twice
  [1]
