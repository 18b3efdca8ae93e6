A funnel shift by the lane's number never becomes a shift by 32, which LLVM leaves undefined.

  $ cat > funnel.cu <<'EOF'
  > static __global__ void top_bits(unsigned *x) { x[threadIdx.x] = __funnelshift_l(x[threadIdx.x], 0, threadIdx.x); }
  > void launch(unsigned *x) { top_bits<<<1, 32>>>(x); }
  > EOF
  $ warpcc --cpu=avx512 --dump-after=vector-engine -c funnel.cu 2>&1 | grep -o 'lshr <16 x i32> .*, <i32 3[0-9]' | grep -o '3.$'
  31
