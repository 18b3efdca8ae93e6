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
