# The libraries that programs link beside the runtime, such as cuBLAS.

# toolkit_library(NAME SOURCES file... EXPORTS pattern... [LIBRARIES path-or-flag...] [WRAPS function...]
#                 [ALIASES name...])
#
# Makes -lNAME and -lNAME_static work, and the same for each alias. They show no name but those that match EXPORTS.
# An archive among LIBRARIES becomes part of them; the rest is linked by whoever links them. Their calls of a
# function among WRAPS go to __wrap_FUNCTION.
# With NEVER_STATIC, for one that finds the toolkit from its own place, both names mean the shared library.
#
# On macOS and Windows both mean the archive, as a shared library there cannot call a runtime inside the program.
#
# The targets are warpcc_NAME for the objects, whose options the caller may add to, NAME and NAME_static. A program of
# this project links the static one: CMake would name the other by a relative path.
function(toolkit_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg NEVER_STATIC "" "SOURCES;EXPORTS;LIBRARIES;WRAPS;ALIASES")
  set(objects warpcc_${name})
  add_library(${objects} OBJECT ${arg_SOURCES})
  target_include_directories(${objects} PUBLIC "${PROJECT_SOURCE_DIR}/include")
  if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    add_elf_libraries()
  else()
    add_archives()
  endif()
endfunction()

# The two halves of toolkit_library, whose variables they read.

function(add_archives)
  set(public "${CMAKE_CURRENT_BINARY_DIR}/exports.txt")
  list(JOIN arg_EXPORTS "\n" patterns)
  file(CONFIGURE OUTPUT "${public}" CONTENT "${patterns}\n")
  target_compile_options(${objects} PRIVATE -emit-llvm -g0)
  add_library(${name}_static STATIC ${name}.o)
  set_target_properties(${name}_static PROPERTIES OUTPUT_NAME ${name} LINKER_LANGUAGE C)
  toolkit_install(${name}_static)
  merge_bitcode(${name}.o ${objects} "${public}")
  add_dependencies(${name}_static ${objects})
  if(WIN32)
    windows_use_libc(${objects})
    target_compile_definitions(${objects} PRIVATE _CRTIMP=) # So /MT and /MD both serve.
    merge_bitcode(${name}.obj ${objects} "${public}" ${WARPCC_MSVC_TARGET})
    windows_msvc_archive(${name} ${name}.obj)
    add_dependencies(${name}_msvc ${objects})
    toolkit_link(${WARPCC_LIB}/${name}_static.lib ${name}.lib)
  endif()
  toolkit_link(${WARPCC_LIB}/lib${name}_static.a lib${name}.a)
  foreach(alias ${arg_ALIASES})
    toolkit_link(${WARPCC_LIB}/lib${alias}.a lib${name}.a)
    toolkit_link(${WARPCC_LIB}/lib${alias}_static.a lib${name}.a)
    if(WIN32)
      toolkit_link(${WARPCC_LIB}/${alias}.lib ${name}.lib)
    endif()
  endforeach()
endfunction()

function(add_elf_libraries)
  set(archives ${arg_LIBRARIES})
  list(FILTER archives INCLUDE REGEX "\\.a$")
  list(FILTER arg_LIBRARIES EXCLUDE REGEX "\\.a$")
  list(JOIN arg_LIBRARIES " " dependencies)
  list(TRANSFORM arg_EXPORTS PREPEND --keep-global-symbol=)
  list(TRANSFORM arg_WRAPS PREPEND --wrap=)
  target_compile_options(${objects} PRIVATE -fPIC -fno-semantic-interposition)

  set(merged "${CMAKE_CURRENT_BINARY_DIR}/${name}.o")
  add_custom_command(
    OUTPUT "${merged}"
    COMMAND "${WARPCC_LLVM_BIN}/ld.lld" -r --force-group-allocation ${arg_WRAPS} $<TARGET_OBJECTS:${objects}> ${archives}
            -o "${merged}"
    COMMAND "${WARPCC_LLVM_BIN}/llvm-objcopy" --wildcard ${arg_EXPORTS} "${merged}"
    DEPENDS ${objects} $<TARGET_OBJECTS:${objects}>
    COMMAND_EXPAND_LISTS VERBATIM)
  add_custom_target(${objects}_merged DEPENDS "${merged}")

  add_library(${name}_static STATIC "${merged}")
  target_link_libraries(${name}_static PUBLIC ${arg_LIBRARIES} cudart_static)
  # With no soname, programs record its path: they find it without a search path, and never load NVIDIA's instead.
  add_library(${name} SHARED "${merged}")
  target_link_libraries(${name} PRIVATE ${arg_LIBRARIES} PUBLIC cudart)
  target_link_options(${name} PRIVATE LINKER:--no-undefined)
  set_target_properties(${name} PROPERTIES NO_SONAME ON INSTALL_RPATH "$ORIGIN" BUILD_WITH_INSTALL_RPATH ON)
  foreach(library ${name} ${name}_static)
    add_dependencies(${library} ${objects}_merged)
    set_target_properties(${library} PROPERTIES OUTPUT_NAME warpcc-${name} LINKER_LANGUAGE C)
    toolkit_install(${library})
  endforeach()

  # A library and its caller must share one runtime, so the shared one comes along. Where the static runtime was
  # linked before it, the loader gives the library that one.
  foreach(alias ${name} ${arg_ALIASES})
    toolkit_text(${WARPCC_LIB}/lib${alias}.so "INPUT(libwarpcc-${name}.so AS_NEEDED(libwarpcc-cudart-by-path.so))\n")
    if(arg_NEVER_STATIC)
      toolkit_link(${WARPCC_LIB}/lib${alias}_static.a lib${alias}.so)
    else()
      toolkit_text(${WARPCC_LIB}/lib${alias}_static.a "INPUT(libwarpcc-${name}.a ${dependencies})\n")
    endif()
  endforeach()
endfunction()

# Lets programs open a library by NVIDIA's versioned name, and as libNAME.so. That one is a script for linkers, so the
# loader is given another, in a folder that it searches first and they never do.
function(toolkit_loadable_as name versioned)
  toolkit_link(lib64/${versioned} libwarpcc-${name}.so)
  toolkit_link(lib64/glibc-hwcaps/x86-64-v2/lib${name}.so ../../libwarpcc-${name}.so)
  set_property(TARGET ${name} APPEND PROPERTY INSTALL_RPATH "$ORIGIN/../..")
endfunction()

# Makes a link of any of the named libraries fail with "-lNAME `reason`". It is for those whose dependency is missing.
function(toolkit_refuse_libraries reason)
  foreach(name ${ARGN})
    toolkit_text(${WARPCC_LIB}/lib${name}.so "ASSERT(0, \"-l${name} ${reason}\");\n")
    toolkit_text(${WARPCC_LIB}/lib${name}_static.a "ASSERT(0, \"-l${name}_static ${reason}\");\n")
  endforeach()
endfunction()

# toolkit_variants(NAME source [BOTH_PRECISIONS])
#
# Adds `source` to a library once for each level of CPU, and with BOTH_PRECISIONS for REAL_BITS 32 and 64 too. See
# src/libs/common/variants.h.
function(toolkit_variants name source)
  set(levels 0)
  if(WARPCC_CPU STREQUAL x86_64)
    list(APPEND levels 1 2)
  endif()
  set(flags_1 -march=x86-64-v3)
  set(flags_2 -march=x86-64-v4 -mprefer-vector-width=512)
  set(precisions 0)
  if("BOTH_PRECISIONS" IN_LIST ARGN)
    set(precisions 32 64)
  endif()

  target_sources(warpcc_${name} PRIVATE "${PROJECT_SOURCE_DIR}/src/runtime/os/cpu.c")
  # A file has one set of options, so all variants but the first are files that include it.
  set(file "${source}")
  foreach(bits ${precisions})
    foreach(level ${levels})
      if(NOT file)
        set(file "${CMAKE_CURRENT_BINARY_DIR}/${bits}-${level}-${source}")
        file(CONFIGURE OUTPUT "${file}" CONTENT "#include \"${CMAKE_CURRENT_SOURCE_DIR}/${source}\"\n")
      endif()
      target_sources(warpcc_${name} PRIVATE "${file}")
      set_source_files_properties("${file}" PROPERTIES COMPILE_DEFINITIONS "REAL_BITS=${bits};VARIANT_LEVEL=${level}"
                                                       COMPILE_OPTIONS "${flags_${level}}")
      set(file "")
    endforeach()
  endforeach()
endfunction()
