foreach(query includedir libdir)
  execute_process(COMMAND "${WARPCC_LLVM_CONFIG}" --${query} OUTPUT_VARIABLE llvm_${query}
                  OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
endforeach()
find_library(WARPCC_LLVM_LIBRARY NAMES LLVM LLVM-${WARPCC_LLVM_MAJOR} PATHS "${llvm_libdir}" NO_DEFAULT_PATH REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c *.cpp)
add_executable(warpcc-kernel ${sources})
target_include_directories(warpcc-kernel SYSTEM PRIVATE "${llvm_includedir}")
target_link_libraries(warpcc-kernel PRIVATE warpcc_support "${WARPCC_LLVM_LIBRARY}" -pthread)
# With it, LLVM takes a tenth less time. Only ELF lets a library replace malloc just by being linked.
find_library(WARPCC_MIMALLOC mimalloc)
if(WARPCC_MIMALLOC AND CMAKE_SYSTEM_NAME STREQUAL Linux)
  target_link_libraries(warpcc-kernel PRIVATE "${WARPCC_MIMALLOC}")
endif()
set_target_properties(warpcc-kernel PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${WARPCC_TOOLKIT}/nvvm/bin"
                                               INSTALL_RPATH_USE_LINK_PATH ON)
if(WIN32)
  windows_use_utf8(warpcc-kernel)
endif()
install(TARGETS warpcc-kernel DESTINATION "${WARPCC_TOOLKIT_SUBDIR}/nvvm/bin")
