# Thrust, CUB and libcu++: upstream CCCL, unmodified, from the package that tools/setup installs. The toolkit shows it
# both where CUDA 13 has it and where earlier releases did, so that no build needs a flag.

file(GLOB packaged "${CMAKE_BINARY_DIR}/venv/lib/python3*/site-packages/nvidia/cu13"
                   "${CMAKE_BINARY_DIR}/venv/Lib/site-packages/nvidia/cu13")
find_path(WARPCC_CCCL include/cccl/thrust/version.h PATHS ${packaged} NO_DEFAULT_PATH
          DOC "The prefix of CCCL 3, which holds include/cccl and lib/cmake")
if(NOT WARPCC_CCCL)
  message(WARNING "CCCL was not found, so Thrust, CUB and libcu++ will be missing. `make` installs it.")
  return()
endif()

make_link("${WARPCC_TOOLKIT}/include/cccl" "${WARPCC_CCCL}/include/cccl")
install(DIRECTORY "${WARPCC_CCCL}/include/cccl/" DESTINATION "${WARPCC_TOOLKIT_SUBDIR}/include/cccl")
foreach(folder cub cuda nv thrust)
  toolkit_link(include/${folder} cccl/${folder})
endforeach()

# For find_package(CCCL) and its kin. These are copies, since they find the headers from their own place.
set(packages cccl cub libcudacxx thrust)
list(TRANSFORM packages PREPEND "${WARPCC_CCCL}/lib/cmake/")
file(COPY ${packages} DESTINATION "${WARPCC_TOOLKIT}/lib64/cmake")
install(DIRECTORY ${packages} DESTINATION "${WARPCC_TOOLKIT_SUBDIR}/lib64/cmake")
file(GLOB licence "${WARPCC_CCCL}/../../nvidia_cuda_cccl-*/licenses/*")
install(FILES ${licence} DESTINATION "${WARPCC_TOOLKIT_SUBDIR}/include/cccl")
