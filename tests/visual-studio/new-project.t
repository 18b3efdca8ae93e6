The project that warpcc init writes builds in each of its configurations.

  $ quietly warpcc init vs 'mon prøjet'; cd mon*
  $ for c in Debug Release EmuDebug EmuRelease; do
  >     quietly msbuild saxpy.vcxproj -p:Configuration=$c && quietly build/$c/saxpy && echo $c
  > done
  Debug
  Release
  EmuDebug
  EmuRelease
