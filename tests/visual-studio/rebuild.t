  $ cp -R "$TESTDIR/../integrations/project" "mon prøjet, l'autre (x86)"; cd mon*
  $ mv include 'the hëaders #1'; mv sum.cu 'the sum.cu'; echo '__global__ void other() {}' > other.cu
  $ vcxproj > app.vcxproj <<'EOF'
  > <ItemDefinitionGroup>
  >   <ClCompile><AdditionalIncludeDirectories>.\the hëaders #1\</AdditionalIncludeDirectories></ClCompile>
  > </ItemDefinitionGroup>
  > <ItemGroup>
  >   <ClCompile Include="main.cpp" />
  >   <CudaCompile Include="the sum.cu"><FastMath>$(Fast)</FastMath></CudaCompile>
  >   <CudaCompile Include="other.cu" />
  >   <CudaCompile Include="missing.cu"><ExcludedFromBuild>true</ExcludedFromBuild></CudaCompile>
  > </ItemGroup>
  > EOF

The project names no folder or library of the toolkit.

  $ msbuild && Release/app
    the sum.cu
    other.cu
    Linking app
  total 30: cudaSuccess

With no change, nothing is built. A change to a header or a setting builds only what it bears on.

  $ msbuild
  $ echo '#define FACTOR 5' > 'the hëaders #1/factor.h'
  $ msbuild && Release/app
    the sum.cu
    Linking app
  total 50: cudaSuccess
  $ msbuild -p:Fast=true
    the sum.cu
    Linking app

The logs by which Visual Studio knows that there is work to do:

  $ for log in x64/Release/app.tlog/*; do iconv -f utf-16 -t utf-8 "$log" | grep -F "$PWD" | sed "s|$PWD/||"; done
  ^the sum.cu
  the sum.cu
  the h\xc3\xabaders #1/factor.h (esc)
  ^other.cu
  other.cu
  ^the sum.cu
  x64/Release/the sum.cu.obj
  ^other.cu
  x64/Release/other.cu.obj

MSBuild knows an error when it sees one, and tries again until it is mended. A header may go.

  $ rm the\ h*/factor.h
  $ for try in 1 2; do msbuild -p:Fast=true | grep -c ': error : .*factor.h'; done
  1
  1
  $ sed -i 's/#include "factor.h"/#error here/' 'the sum.cu'
  $ msbuild | grep -o 'the sum.cu(.*here'
  the sum.cu(2,2): error*: here (glob)
  $ sed -i 's/#error here/#define FACTOR 7/' 'the sum.cu'
  $ msbuild && Release/app && msbuild
    the sum.cu
    Linking app
  total 70: cudaSuccess

  $ msbuild -t:Clean; ls x64/Release
  app.tlog
  main.obj
