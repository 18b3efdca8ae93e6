Relocatable device code is linked across a program and its static library.

  $ cp -R "$TESTDIR/../integrations/project" "mon prøjet"; cd mon*
  $ relocatable='<ItemDefinitionGroup><CudaCompile>
  >   <GenerateRelocatableDeviceCode>true</GenerateRelocatableDeviceCode>
  > </CudaCompile></ItemDefinitionGroup>'
  $ vcxproj > callee.vcxproj <<EOF
  > <PropertyGroup><ConfigurationType>StaticLibrary</ConfigurationType></PropertyGroup>
  > $relocatable
  > <ItemGroup><CudaCompile Include="callee.cu" /></ItemGroup>
  > EOF
  $ vcxproj > app.vcxproj <<EOF
  > $relocatable
  > <ItemDefinitionGroup><Link>
  >   <AdditionalDependencies>callee.lib;cudart_static.lib</AdditionalDependencies>
  >   <AdditionalLibraryDirectories>Release</AdditionalLibraryDirectories>
  > </Link></ItemDefinitionGroup>
  > <ItemGroup><ClCompile Include="main.cpp" /><CudaCompile Include="caller.cu" /></ItemGroup>
  > EOF
  $ msbuild callee.vcxproj && msbuild app.vcxproj && Release/app
    callee.cu
    caller.cu
    Linking device code
    Linking app
  total 530: cudaSuccess
  $ msbuild app.vcxproj
  $ echo '#define FACTOR 5' > include/factor.h
  $ msbuild callee.vcxproj && msbuild app.vcxproj && Release/app
    callee.cu
    Linking device code
    Linking app
  total 550: cudaSuccess
