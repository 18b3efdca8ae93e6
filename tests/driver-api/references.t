Texture and surface references work alike in a module of warpcc's and in PTX.

  $ PATH="$BUILD/tests/driver-api:$PATH"
  $ cat > own.cu <<'EOF'
  > texture<float> line;
  > static texture<unsigned char, 1, cudaReadModeNormalizedFloat> memory;
  > surface<void> canvas;
  > extern "C" __global__ void sample(float *to) { *to = tex1D(line, 1.f); }
  > extern "C" __global__ void fetch(float *to) { *to = tex1Dfetch(memory, 5); }
  > extern "C" __global__ void peek(float *to) { surf1Dread(to, canvas, 4); }
  > EOF
  $ warpcc -cubin own.cu && references own.cubin | tee own
  nearest: 20
  filtered: 15
  at the border: 10
  surface: 20
  scaled bytes: 0.2
  $ cat > theirs.ptx <<'EOF'
  > .version 3.0 .target sm_20
  > .global .texref line; .tex .u64 memory; .global .surfref canvas;
  > .entry sample(.param .u64 to) { .reg .f32 r<4>, x; .reg .u64 a; mov.f32 x, 1.0;
  >   tex.1d.v4.f32.f32 {r0, r1, r2, r3}, [line, {x, x, x, x}]; ld.param.u64 a, [to]; st.global.f32 [a], r0; }
  > .entry fetch(.param .u64 to) { .reg .f32 r<4>; .reg .s32 i; .reg .u64 a; mov.s32 i, 5;
  >   tex.1d.v4.f32.s32 {r0, r1, r2, r3}, [memory, {i}]; ld.param.u64 a, [to]; st.global.f32 [a], r0; }
  > .entry peek(.param .u64 to) { .reg .b32 r, i; .reg .u64 a; mov.s32 i, 4;
  >   suld.b.1d.b32.trap {r}, [canvas, {i}]; ld.param.u64 a, [to]; st.global.b32 [a], r; }
  > EOF
  $ references theirs.ptx | diff - own
