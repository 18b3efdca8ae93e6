# CMake's own FindCUDA, pointed at warpcc, and with emulation mode allowed.
#
#   cmake -DCMAKE_MODULE_PATH="$(warpcc --print-toolkit)/integrations/cmake" -DCUDA_BUILD_EMULATION=ON ...
#
# CMake's module stops if CUDA_BUILD_EMULATION is on while it finds a toolkit newer than 3.0. It reads the variable
# again for each target, so it is hidden only for that long.

get_filename_component(_warpcc_toolkit "${CMAKE_CURRENT_LIST_DIR}/../.." ABSOLUTE)
set(CUDA_TOOLKIT_ROOT_DIR "${_warpcc_toolkit}" CACHE PATH "Toolkit location.")

set(_warpcc_emulation "${CUDA_BUILD_EMULATION}")
set(_warpcc_cached_emulation "$CACHE{CUDA_BUILD_EMULATION}")
set(CUDA_BUILD_EMULATION OFF CACHE BOOL "Build in Emulation mode" FORCE)
set(CUDA_BUILD_EMULATION OFF)

include("${CMAKE_ROOT}/Modules/FindCUDA.cmake")

if(_warpcc_cached_emulation)
  set_property(CACHE CUDA_BUILD_EMULATION PROPERTY VALUE ON)
endif()
set(CUDA_BUILD_EMULATION "${_warpcc_emulation}")
