Macros reach the source as they were written, and an item's settings outrank the project's.

  $ mkdir 'a, $b' left right
  $ echo '#define FROM_HEADER 1' > 'a, $b/header.h'
  $ echo 'int left() { return 1; }' > left/part.cu; echo 'int right() { return 2; }' > right/part.cu
  $ cat > app.cu <<'EOF'
  > #include "header.h"
  > #if defined(_DLL) || defined(__GXX_RTTI) || __cplusplus != 202002L
  > #error a setting was lost
  > #endif
  > int left(), right();
  > int main() { printf("%s %d %d %d %d\n", TEXT, PRODUCT, ADD(left(), right()), FROM_HOST, FROM_OPTIONS); }
  > EOF
  $ vcxproj > app.vcxproj <<'EOF'
  > <ItemDefinitionGroup>
  >   <ClCompile>
  >     <PreprocessorDefinitions>FROM_HOST=4;%(PreprocessorDefinitions)</PreprocessorDefinitions>
  >     <LanguageStandard>stdcpp20</LanguageStandard>
  >   </ClCompile>
  > </ItemDefinitionGroup>
  > <ItemGroup>
  >   <CudaCompile Include="left\part.cu;right\part.cu" />
  >   <CudaCompile Include="app.cu">
  >     <Defines>TEXT="it's, $HOME `id` 100%25%3B \"q\" &amp;";PRODUCT=2*3;ADD(a,b)=a+b</Defines>
  >     <Include>"a, $b"</Include>
  >     <Runtime>MT</Runtime>
  >     <AdditionalCompilerOptions>/GR- /wd4819</AdditionalCompilerOptions>
  >     <AdditionalOptions>%(AdditionalOptions) -Xcompiler="-Ob0 -DFROM_OPTIONS=5"</AdditionalOptions>
  >     <CompileOut>objects\main.obj</CompileOut>
  >     <Keep>true</Keep>
  >     <KeepDir>kept</KeepDir>
  >   </CudaCompile>
  > </ItemGroup>
  > EOF
  $ quietly msbuild && Release/app
  it's, $HOME `id` 100%; "q" & 6 3 4 5
  $ ls kept/*.bc objects/*.obj x64/Release/*/*.obj
  kept/app.device.bc
  kept/app.host.bc
  objects/main.obj
  x64/Release/left/part.cu.obj
  x64/Release/right/part.cu.obj

Copies of the files find the toolkit by CUDA_PATH, and say what to do without one.

  $ cp -R "$(warpcc --print-toolkit)/integrations/visual-studio/." BuildCustomizations
  $ export CUDAPropsPath="$PWD/BuildCustomizations"
  $ msbuild | grep -o 'warpcc is not.*prints'
  warpcc is not at 'bin/nvcc'; set CudaToolkitCustomDir or CUDA_PATH to what 'warpcc --print-toolkit' prints
  $ (eval "$(warpcc env)"; msbuild)

For Windows, the files name its libraries, and copy its DLLs. This toolkit is made of empty files.

  $ mkdir -p win/bin; (cd win/bin; touch nvcc.exe cudart64_13.dll cudart32_13.dll cutil64.dll cutil64D.dll)
  $ vcxproj > windows.proj <<'EOF'
  > <ItemDefinitionGroup><CudaCompile><CudaRuntime>Shared</CudaRuntime></CudaCompile></ItemDefinitionGroup>
  > EOF
  $ msbuild windows.proj -p:'OS=Windows_NT;Configuration=Debug;CudaToolkitCustomDir=win' \
  >     -t:'WarpccAddLibraries;WarpccCopyDlls' -getItem:Link | sed -n 's|.*"FullPath".*/win/\(.*\)",|\1|p'; ls Debug
  lib/x64/cutil64D.lib
  lib/x64/cudart.lib
  cudart64_13.dll
  cutil64D.dll
