The cache's work is seen by taking away the place where compilers work: only a hit can then succeed.

  $ PATH="$BUILD/tests/driver-api:$PATH"
  $ export XDG_CACHE_HOME="$PWD/cache"
  $ cached() { TMPDIR=/nowhere run-module "$@" 2>&1 | tail -1; }
  $ mkdir first 'second, $folder' source
  $ echo '#define EXTRA 0x10' > 'second, $folder/extra.h'
  $ cat > source/k.cu <<'EOF'
  > #include <extra.h>
  > extern "C" __global__ void add(unsigned *to, unsigned amount) { to[threadIdx.x] += amount + EXTRA + MORE; }
  > EOF
  $ set -- source/k.cu -Ifirst '-Isecond, $folder'

A header that has only just been written might change again unnoticed, so nothing that reads it is kept.

  $ sleep 2
  $ for i in 1 2 3; do run-module "$@" -DMORE=0 & done; wait
  words: 13 13
  words: 13 13
  words: 13 13
  $ cached "$@" -DMORE=0
  words: 13 13
  $ stat -c %a cache/warpcc/modules; ls cache/warpcc/modules | grep -vc '\.entry$'
  700
  0
  [1]

Options count, and so do headers, even one that has appeared in front of another.

  $ cached "$@" -DMORE=1
  FAILED: load: CUDA_ERROR_INVALID_SOURCE
  $ echo '#define EXTRA 0x20' > first/extra.h
  $ cached "$@" -DMORE=0
  FAILED: load: CUDA_ERROR_INVALID_SOURCE
  $ rm first/extra.h; cached "$@" -DMORE=0
  words: 13 13
  $ echo '#define EXTRA 0x30' > 'second, $folder/extra.h'
  $ run-module "$@" -DMORE=0
  words: 33 33

A damaged entry is replaced. A folder that others can reach is not used, and neither is a disabled cache.

  $ rm -r cache; set -- "$TESTDIR/format-1.ptx"
  $ run-module "$@" | tail -1
  words: 3 3
  $ entry=$(echo cache/warpcc/modules/*.entry)
  $ printf damage | dd of="$entry" bs=1 seek=$(($(stat -c %s "$entry") - 2000)) conv=notrunc status=none
  $ cached "$@"; run-module "$@" | tail -1; cached "$@"
  FAILED: load: CUDA_ERROR_INVALID_PTX
  words: 3 3
  words: 3 3
  $ chmod 770 cache/warpcc/modules; cached "$@"; chmod 700 cache/warpcc/modules
  FAILED: load: CUDA_ERROR_INVALID_PTX
  $ (export CUDA_CACHE_DISABLE=1; cached "$@")
  FAILED: load: CUDA_ERROR_INVALID_PTX

With room for one entry, the newer stays.

  $ (cat "$1"; echo) > other.ptx
  $ CUDA_CACHE_MAXSIZE=$(($(stat -c %s "$entry") * 3 / 2)) run-module other.ptx | tail -1
  words: 3 3
  $ cached other.ptx; cached "$@"
  words: 3 3
  FAILED: load: CUDA_ERROR_INVALID_PTX
