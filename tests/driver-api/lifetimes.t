Libraries and mapped memory outlive a context, and a kernel's fault does not.

  $ echo '.version 7.0 .target sm_80 .entry add(.param .u64 to, .param .u32 n) { .reg .b64 a; .reg .b32 x;
  >   ld.param.u64 a, [to]; ld.param.u32 x, [n]; red.global.add.u32 [a], x; }' > add.ptx
  $ "$BUILD/tests/driver-api/lifetimes" add.ptx 2> /dev/null
  a library takes the primary context 0
  imported: 7
  cuCtxSynchronize(): CUDA_ERROR_ILLEGAL_ADDRESS
  cuCtxDestroy(context): CUDA_ERROR_INVALID_CONTEXT
  in a new context: 8
