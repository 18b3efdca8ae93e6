Across files: variables of every kind, statics that share a name, a template kernel in both, and a barrier in a callee.

  $ cp "$TESTDIR"/separate/* . && warpcc -dc main.cu library.cu
  $ warpcc --remarks main.o library.o -o app 2>&1 | grep -c "kernel 'use' runs on the vector engine"
  1
  $ ./app && WARPCC_ENGINE=thread ./app
  67 57, secrets 22 11, total 1064, cudaSuccess
  67 57, secrets 22 11, total 1064, cudaSuccess

A thin archive only names its members:

  $ mkdir thin && ar qcsT thin/libthin.a library.o
  $ warpcc main.o -Lthin -lthin -run
  67 57, secrets 22 11, total 1064, cudaSuccess

A missing file is reported where it is needed:

  $ warpcc main.o -o lacking 2>&1 | grep rotate
  main.cu:9:24: error: device function 'rotate' is not defined in any file of the device link
  $ test ! -e lacking
