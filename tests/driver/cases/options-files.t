Options files nest, and may be saved on Windows.

  $ printf '\357\273\277-I"with space"\r\n-optf inner.rsp\r\n' > outer.rsp
  $ printf '%s' '-DNAME=\"x\" a.cpp' > inner.rsp
  $ NVCC_PREPEND_FLAGS='-DFIRST -c' NVCC_APPEND_FLAGS=-DLAST plan --options-file outer.rsp
  g++ -DFIRST "-Iwith space" "-DNAME=\"x\"" -DLAST -c -x c++ a.cpp -o a.o

  $ echo '-optf loop.rsp' > loop.rsp; warpcc -optf loop.rsp
  warpcc: error: options files nest more than 32 deep or number more than 1000 at 'loop.rsp'; does it name itself?
  [1]
  $ warpcc -optf missing.rsp
  warpcc: error: cannot read options file 'missing.rsp': No such file or directory
  [1]

Neither an endless one nor one that is no text is read for long, or in part.

  $ yes | warpcc -optf /dev/stdin
  warpcc: error: options files hold more than 4 MiB in all at '/dev/stdin'
  [1]
  $ printf -- '-c a.c\0-DLOST' > zero.rsp; warpcc -optf zero.rsp
  warpcc: error: options file 'zero.rsp' is not text: it holds a zero byte
  [1]
  $ iconv -t UTF-16 inner.rsp > wide.rsp; warpcc -optf wide.rsp
  warpcc: error: 'wide.rsp' is saved as UTF-16LE, which is not supported
  help: save it as UTF-8
  [1]
