# The device library: scalar C, shipped as one bitcode file that the kernel compiler inlines into kernels.

# Every fused multiply-add is written out, conditions are joined with & so as not to branch, and the vector engine wants
# neither vectors nor tables made for it.
set(WARPCC_DEVICE_FLAGS -O2 -ffp-contract=off -fno-math-errno -fno-vectorize -fno-slp-vectorize -fno-jump-tables
    -Wno-missing-prototypes -Wno-bitwise-instead-of-logical
    CACHE INTERNAL "How the device library is compiled, for any target")

function(add_bitcode name)
  add_library(${name} OBJECT ${ARGN})
  target_compile_options(${name} PRIVATE --target=nvptx64-nvidia-cuda -march=sm_80 -nogpulib -emit-llvm -ffreestanding
                                         -g0 -fno-sanitize=all ${WARPCC_DEVICE_FLAGS})
endfunction()

# The sources in maths/ are written for either precision and compiled for both.
file(GLOB_RECURSE plain_sources CONFIGURE_DEPENDS *.c)
file(GLOB maths_sources CONFIGURE_DEPENDS maths/*.c)
list(REMOVE_ITEM plain_sources ${maths_sources})
add_bitcode(device_plain ${plain_sources})
foreach(bits 32 64)
  add_bitcode(device_maths${bits} ${maths_sources})
  target_compile_definitions(device_maths${bits} PRIVATE REAL_BITS=${bits})
endforeach()

set(folder "${WARPCC_TOOLKIT}/nvvm/libdevice")
set(objects $<TARGET_OBJECTS:device_plain> $<TARGET_OBJECTS:device_maths32> $<TARGET_OBJECTS:device_maths64>)
add_custom_command(OUTPUT "${folder}/device.bc"
  COMMAND "${CMAKE_COMMAND}" -E make_directory "${folder}"
  COMMAND "${WARPCC_LLVM_BIN}/llvm-link" ${objects} -o "${folder}/device.bc"
  DEPENDS device_plain device_maths32 device_maths64 ${objects}
  COMMAND_EXPAND_LISTS VERBATIM)
add_custom_target(device_library ALL DEPENDS "${folder}/device.bc")
install(FILES "${folder}/device.bc" DESTINATION "${WARPCC_TOOLKIT_SUBDIR}/nvvm/libdevice")
