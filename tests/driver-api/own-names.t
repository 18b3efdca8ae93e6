A source for NVRTC owes nothing to the system's headers.

  $ warpcc "$TESTDIR/own-names.cu" -lcuda -lnvrtc -run
