# The driver's file is the toolkit's bin/nvcc, so scripts that resolve links to find a toolkit find this one.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_executable(warpcc ${sources})
set_target_properties(warpcc PROPERTIES OUTPUT_NAME nvcc RUNTIME_OUTPUT_DIRECTORY "${WARPCC_TOOLKIT}/bin")
target_compile_definitions(warpcc PRIVATE _GNU_SOURCE WARPCC_VERSION="${PROJECT_VERSION}"
                           WARPCC_LLVM_BIN="${WARPCC_LLVM_BIN}" WARPCC_NATIVE_TARGET="${WARPCC_TARGET}"
                           WARPCC_WINDOWS_FOLDER="${WARPCC_WINDOWS_FOLDER}")
string(REGEX MATCH "^[0-9]+" llvm_major "${CMAKE_C_COMPILER_VERSION}")
target_compile_definitions(warpcc PRIVATE WARPCC_LLVM_MAJOR="${llvm_major}")
find_package(json-c CONFIG REQUIRED)
target_link_libraries(warpcc PRIVATE json-c::json-c warpcc_support)
install(TARGETS warpcc DESTINATION "${WARPCC_TOOLKIT_SUBDIR}/bin")

include("${PROJECT_SOURCE_DIR}/cmake/Toolkit.cmake")
include("${PROJECT_SOURCE_DIR}/cmake/Unsupported.cmake")
