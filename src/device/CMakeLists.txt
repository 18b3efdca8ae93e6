# The device library: scalar C, shipped as one bitcode file that the kernel compiler inlines into kernels.

# Every fused multiply-add is written out, conditions are joined with & so as not to branch, and the vector engine wants
# neither vectors nor tables made for it.
set(WARPCC_DEVICE_FLAGS -O2 -ffp-contract=off -fno-math-errno -fno-vectorize -fno-slp-vectorize -fno-jump-tables
    -Wno-missing-prototypes -Wno-bitwise-instead-of-logical
    CACHE INTERNAL "How the device library is compiled, for any target")

# On a Mac, CMake would add flags that clang refuses for NVPTX. The last of these is where its own -arch comes from.
foreach(setting CMAKE_OSX_ARCHITECTURES CMAKE_OSX_DEPLOYMENT_TARGET CMAKE_OSX_SYSROOT _CMAKE_APPLE_ARCHS_DEFAULT)
  set(${setting} "")
endforeach()

set(target_64 --target=nvptx64-nvidia-cuda)
set(target_32 --target=nvptx-nvidia-cuda -fforce-enable-int128 -Wno-atomic-alignment)

# Arguments may be undefined: programs shuffle variables that only the source lane has set.
# The PTX version is named, since clang would otherwise take it from an installed toolkit.
function(add_bitcode name width)
  add_library(${name} OBJECT ${ARGN})
  target_compile_options(${name} PRIVATE ${target_${width}} -march=sm_80 -nogpulib -emit-llvm -ffreestanding
                                         --cuda-path=/dev/null --cuda-feature=+ptx85
                                         -Xclang=-no-enable-noundef-analysis -g0 -fno-sanitize=all
                                         ${WARPCC_DEVICE_FLAGS})
endfunction()

# The sources in maths/ are written for either precision and compiled for both.
file(GLOB_RECURSE plain_sources CONFIGURE_DEPENDS *.c)
file(GLOB maths_sources CONFIGURE_DEPENDS maths/*.c)
list(REMOVE_ITEM plain_sources ${maths_sources})

set(folder "${WARPCC_TOOLKIT}/nvvm/libdevice")
foreach(triple ${WARPCC_TARGET} ${WARPCC_OTHER_TARGETS})
  list(APPEND widths ${${triple}_BITS})
endforeach()
list(REMOVE_DUPLICATES widths)
foreach(width ${widths})
  string(REPLACE 64 "" name device${width})
  add_bitcode(${name}_plain ${width} ${plain_sources})
  foreach(bits 32 64)
    add_bitcode(${name}_maths${bits} ${width} ${maths_sources})
    target_compile_definitions(${name}_maths${bits} PRIVATE REAL_BITS=${bits})
  endforeach()

  # The one CUDA source, which wraps a public header.
  set(formats "${CMAKE_CURRENT_BINARY_DIR}/${name}_formats.bc")
  add_custom_command(OUTPUT "${formats}"
    COMMAND "${CMAKE_CXX_COMPILER}" -m${width} --cuda-device-only --cuda-gpu-arch=sm_80 --cuda-feature=+ptx85
            --cuda-path=/dev/null -nocudainc -nocudalib -Wno-unknown-cuda-version ${WARPCC_DEVICE_FLAGS} -emit-llvm
            -Xclang -fcuda-allow-variadic-functions -c "${CMAKE_CURRENT_SOURCE_DIR}/ptx/formats.cu" -o "${formats}"
    DEPENDS ptx/formats.cu ptx/ptx.h "${PROJECT_SOURCE_DIR}/include/warpcc/narrow_formats.h"
    VERBATIM)

  set(objects "${formats}" $<TARGET_OBJECTS:${name}_plain> $<TARGET_OBJECTS:${name}_maths32> $<TARGET_OBJECTS:${name}_maths64>)
  add_custom_command(OUTPUT "${folder}/${name}.bc"
    COMMAND "${CMAKE_COMMAND}" -E make_directory "${folder}"
    COMMAND "${WARPCC_LLVM_BIN}/llvm-link" ${objects} -o "${folder}/${name}.bc"
    DEPENDS ${name}_plain ${name}_maths32 ${name}_maths64 ${objects}
    COMMAND_EXPAND_LISTS VERBATIM)
  add_custom_target(${name}_library ALL DEPENDS "${folder}/${name}.bc")
  install(FILES "${folder}/${name}.bc" DESTINATION "${WARPCC_TOOLKIT_SUBDIR}/nvvm/libdevice")
endforeach()
