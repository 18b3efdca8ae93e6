<?xml version="1.0" encoding="utf-8"?>
<!-- The property pages of CudaCompile and CudaLink, and the file types that are CUDA. -->
<ProjectSchemaDefinitions xmlns="http://schemas.microsoft.com/build/2009/properties">
  <Rule Name="CudaCompile" DisplayName="CUDA C/C++" PageTemplate="tool" Order="200">
    <Rule.DataSource>
      <DataSource Persistence="ProjectFile" ItemType="CudaCompile" />
    </Rule.DataSource>
    <Rule.Categories>
      <Category Name="Common" DisplayName="Common" />
      <Category Name="Device" DisplayName="Device" />
      <Category Name="Host" DisplayName="Host" />
    </Rule.Categories>

    <StringListProperty Name="Include" Category="Common" DisplayName="Include Directories" Subtype="folder"
        Description="Folders to search for headers." />
    <BoolProperty Name="UseHostInclude" Category="Common" DisplayName="Use C++ Include Directories"
        Description="Search the folders of the project's C++ settings too." />
    <StringListProperty Name="Defines" Category="Common" DisplayName="Preprocessor Definitions"
        Description="Macros for host and device code." />
    <BoolProperty Name="UseHostDefines" Category="Common" DisplayName="Use C++ Preprocessor Definitions"
        Description="Define the macros of the project's C++ settings too." />
    <StringProperty Name="CompileOut" Category="Common" DisplayName="Object File" Subtype="file"
        Description="By default, the name of the source with .obj added, in the intermediate folder." />
    <StringListProperty Name="AdditionalDeps" Category="Common" DisplayName="Additional Dependencies" Subtype="file"
        Description="More files whose change causes a rebuild. Headers need no entry." />
    <EnumProperty Name="TargetMachinePlatform" Category="Common" DisplayName="Pointer Width"
        Description="By default, that of the project's platform.">
      <EnumValue Name="32" DisplayName="32 bits" />
      <EnumValue Name="64" DisplayName="64 bits" />
    </EnumProperty>
    <EnumProperty Name="CudaRuntime" Category="Common" DisplayName="CUDA Runtime"
        Description="The library that the project links. A shared one is copied beside the program.">
      <EnumValue Name="Static" DisplayName="Static" />
      <EnumValue Name="Shared" DisplayName="Shared" />
      <EnumValue Name="None" DisplayName="None" />
    </EnumProperty>
    <BoolProperty Name="Keep" Category="Common" DisplayName="Keep Intermediate Files"
        Description="Keep the bitcode of both passes (--keep)." />
    <StringProperty Name="KeepDir" Category="Common" DisplayName="Folder for Kept Files" Subtype="folder"
        Description="By default, the intermediate folder." />
    <StringProperty Name="AdditionalOptions" Category="Common" DisplayName="Additional Options"
        Description="More options for warpcc." />
    <BoolProperty Name="Emulation" Category="Device" DisplayName="Emulation Mode"
        Description="Let kernels call host functions (-deviceemu). On in configurations whose names start with Emu." />
    <StringListProperty Name="CodeGeneration" Category="Device" DisplayName="Architectures"
        Description="Pairs such as compute_75,sm_75. They set __CUDA_ARCH__." />
    <EnumProperty Name="Engine" Category="Device" DisplayName="Engine"
        Description="How kernels run on the CPU.">
      <EnumValue Name="vector" DisplayName="As SIMD code" />
      <EnumValue Name="thread" DisplayName="One thread at a time" />
    </EnumProperty>
    <StringListProperty Name="Cpu" Category="Device" DisplayName="CPUs"
        Description="What to build vector code for: native, avx512, avx2 or baseline." />
    <BoolProperty Name="Remarks" Category="Device" DisplayName="Show Remarks"
        Description="Say which engine each kernel got, and why (--remarks)." />
    <BoolProperty Name="GPUDebugInfo" Category="Device" DisplayName="Debug Kernels"
        Description="Leave device code unoptimised, with debug information (-G). On in debug configurations." />
    <BoolProperty Name="GenerateLineInfo" Category="Device" DisplayName="Line Numbers"
        Description="Keep line numbers in optimised device code (-lineinfo)." />
    <BoolProperty Name="FastMath" Category="Device" DisplayName="Fast Maths"
        Description="Faster, less exact maths functions (--use_fast_math)." />
    <BoolProperty Name="GenerateRelocatableDeviceCode" Category="Device" DisplayName="Relocatable Device Code"
        Description="Let device code use other files' functions and variables (-rdc=true)." />
    <BoolProperty Name="HostDebugInfo" Category="Host" DisplayName="Debug Host Code"
        Description="Debug information for host code (-g). On in debug configurations." />
    <EnumProperty Name="Runtime" Category="Host" DisplayName="C Runtime Library"
        Description="It must match that of the other objects in the program.">
      <EnumValue Name="InheritFromHost" DisplayName="As for C++" />
      <EnumValue Name="MT" DisplayName="Static (/MT)" />
      <EnumValue Name="MTd" DisplayName="Static, debug (/MTd)" />
      <EnumValue Name="MD" DisplayName="DLL (/MD)" />
      <EnumValue Name="MDd" DisplayName="DLL, debug (/MDd)" />
    </EnumProperty>
    <EnumProperty Name="Optimization" Category="Host" DisplayName="Optimisation"
        Description="For host code only.">
      <EnumValue Name="InheritFromHost" DisplayName="As for C++" />
      <EnumValue Name="Od" DisplayName="None (/Od)" />
      <EnumValue Name="O1" DisplayName="For size (/O1)" />
      <EnumValue Name="O2" DisplayName="For speed (/O2)" />
      <EnumValue Name="O3" DisplayName="Full (/Ox)" />
    </EnumProperty>
    <EnumProperty Name="TypeInfo" Category="Host" DisplayName="Run-Time Type Information"
        Description="Whether dynamic_cast and typeid work.">
      <EnumValue Name="InheritFromHost" DisplayName="As for C++" />
      <EnumValue Name="true" DisplayName="Yes (/GR)" />
      <EnumValue Name="false" DisplayName="No (/GR-)" />
    </EnumProperty>
    <EnumProperty Name="Warning" Category="Host" DisplayName="Warning Level"
        Description="How many warnings host code gets.">
      <EnumValue Name="InheritFromHost" DisplayName="As for C++" />
      <EnumValue Name="W0" DisplayName="None (/W0)" />
      <EnumValue Name="W1" DisplayName="Level 1 (/W1)" />
      <EnumValue Name="W2" DisplayName="Level 2 (/W2)" />
      <EnumValue Name="W3" DisplayName="Level 3 (/W3)" />
      <EnumValue Name="W4" DisplayName="Level 4 (/W4)" />
      <EnumValue Name="Wall" DisplayName="All (/Wall)" />
    </EnumProperty>
    <StringProperty Name="AdditionalCompilerOptions" Category="Host" DisplayName="Additional Compiler Options"
        Description="More options in the host compiler's spelling (-Xcompiler)." />
  </Rule>

  <Rule Name="CudaLink" DisplayName="CUDA Linker" PageTemplate="tool" Order="201">
    <Rule.DataSource>
      <DataSource Persistence="ProjectFile" ItemType="CudaLink" />
    </Rule.DataSource>

    <BoolProperty Name="PerformDeviceLink" DisplayName="Link Device Code"
        Description="Compile the relocatable device code of a program or DLL. By default, if one of the project's own sources has some." />
    <StringListProperty Name="AdditionalDependencies" DisplayName="Additional Dependencies" Subtype="file"
        Description="Libraries of relocatable device code, besides the linker's." />
    <StringListProperty Name="AdditionalLibraryDirectories" DisplayName="Library Directories" Subtype="folder"
        Description="Folders to search for them, besides the linker's." />
    <StringProperty Name="AdditionalOptions" DisplayName="Additional Options"
        Description="More options for warpcc -dlink." />
  </Rule>

  <ItemType Name="CudaCompile" DisplayName="CUDA C/C++" />
  <ContentType Name="CudaCompile" DisplayName="CUDA C/C++" ItemType="CudaCompile" />
  <FileExtension Name=".cu" ContentType="CudaCompile" />
  <FileExtension Name=".cuh" ContentType="CppHeader" />
</ProjectSchemaDefinitions>
