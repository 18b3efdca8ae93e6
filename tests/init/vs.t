  $ export PATH="$TESTDIR/../visual-studio/bin:$PATH"
  $ . "$TESTDIR/follow.sh"; follow vs
  100000 of 100000 results are right on warpcc CPU
  $ change_header; quietly msbuild saxpy.vcxproj; build/Release/saxpy
  error: cudaErrorUnknown: unknown error
  [1]
  $ sed -i '/cudaGetLastError/d' saxpy.h
  $ quietly msbuild saxpy.vcxproj -p:Configuration=EmuDebug; build/EmuDebug/saxpy
  100000 of 100000 results are right on warpcc CPU
