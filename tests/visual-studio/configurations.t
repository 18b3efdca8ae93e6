A project that was written for NVIDIA's files and the old SDK: it has the four configurations, and names its libraries.

  $ mkdir 'mon prøjet'; cd 'mon prøjet'
  $ cat > app.cu <<'EOF'
  > #include <cutil_inline.h>
  > int host_only() { return getenv("PATH") != NULL; }
  > __global__ void report()
  > {
  > #ifdef __DEVICE_EMULATION__
  >     printf("emulated %d, ", host_only());
  > #endif
  > #ifdef _DEBUG
  >     printf("debug, ");
  > #endif
  >     printf("%d bits, arch %d\n", 8 * (int)sizeof(void *), __CUDA_ARCH_LIST__);
  > }
  > int main(int argc, char **argv)
  > {
  >     report<<<1, 1>>>();
  >     cutilSafeThreadSync();
  >     cutilExit(argc, argv);
  > }
  > EOF
  $ vcxproj 'CUDA 13.0' > app.vcxproj <<'EOF'
  > <ItemDefinitionGroup>
  >   <CudaCompile><CodeGeneration>compute_13,sm_13</CodeGeneration><MaxRegCount>32</MaxRegCount></CudaCompile>
  >   <Link Condition="'$(Configuration)' == 'Debug'"><AdditionalDependencies>cudart.lib;cutil64D.lib</AdditionalDependencies></Link>
  > </ItemDefinitionGroup>
  > <ItemGroup><CudaCompile Include="app.cu" /></ItemGroup>
  > EOF
  $ for c in Debug Release EmuDebug EmuRelease; do quietly msbuild -p:Configuration=$c && $c/app -noprompt; done
  debug, 64 bits, arch 130
  64 bits, arch 130
  emulated 1, debug, 64 bits, arch 130
  emulated 1, 64 bits, arch 130
  $ head -qn1 x64/Debug/*.rsp x64/EmuRelease/*.rsp | sed 's/ *$//'
  --compile -x cu --machine 64 -G -g -Xcompiler /MDd -Xcompiler /Od -Xcompiler /RTC1 -Xcompiler /W3 -Xcompiler /EHsc
  --compile -x cu --machine 64 -deviceemu -D_DEVICEEMU -Xcompiler /MD -Xcompiler /O2 -Xcompiler /W3 -Xcompiler /EHsc

The shared runtime is copied only beside the program that needs it.

  $ ls Debug/* Release/*
  Debug/app
  Debug/libwarpcc-cudart.so.1
  Release/app

  $ [ -d "$(warpcc --print-toolkit)/lib32" ] || exit 0
  $ quietly msbuild -p:Platform=Win32 && Release/app -noprompt
  32 bits, arch 130
