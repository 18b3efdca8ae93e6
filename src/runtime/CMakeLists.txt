find_package(Threads REQUIRED)
find_library(WARPCC_BOOST_CONTEXT NAMES libboost_context.a REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS api/*.c engine/*.c graph/*.c memory/*.c schedule/*.c state/*.c)
add_library(warpcc_runtime OBJECT ${sources} os/cpu.c os/linux.c)
target_include_directories(warpcc_runtime PUBLIC "${PROJECT_SOURCE_DIR}/include")
target_compile_definitions(warpcc_runtime PRIVATE _GNU_SOURCE)
# A fault handler reads thread-local variables, which is safe only in this model. It is also the fastest.
target_compile_options(warpcc_runtime PRIVATE -fPIC -fno-semantic-interposition -ftls-model=initial-exec)

# Both libraries hold one object, which includes Boost's context switch and shows no name but those in exports.txt.
# So a program needs nothing else, and its own names never collide with the runtime's.
set(merged "${CMAKE_CURRENT_BINARY_DIR}/cudart.o")
set(exports "${CMAKE_CURRENT_SOURCE_DIR}/exports.txt")
add_custom_command(
  OUTPUT "${merged}"
  COMMAND "${WARPCC_LLVM_BIN}/ld.lld" -r $<TARGET_OBJECTS:warpcc_runtime> "${WARPCC_BOOST_CONTEXT}" -o "${merged}"
  COMMAND "${WARPCC_LLVM_BIN}/llvm-objcopy" --wildcard "--keep-global-symbols=${exports}" "${merged}"
  DEPENDS warpcc_runtime $<TARGET_OBJECTS:warpcc_runtime> "${exports}"
  COMMAND_EXPAND_LISTS VERBATIM)
add_custom_target(warpcc_runtime_merged DEPENDS "${merged}")

add_library(cudart_static STATIC "${merged}")
add_library(cudart SHARED "${merged}")
foreach(library cudart_static cudart)
  add_dependencies(${library} warpcc_runtime_merged)
  target_include_directories(${library} INTERFACE "${PROJECT_SOURCE_DIR}/include")
  target_link_libraries(${library} PUBLIC Threads::Threads ${CMAKE_DL_LIBS})
  set_target_properties(${library} PROPERTIES LINKER_LANGUAGE C ARCHIVE_OUTPUT_DIRECTORY "${WARPCC_TOOLKIT}/lib64"
                                              LIBRARY_OUTPUT_DIRECTORY "${WARPCC_TOOLKIT}/lib64")
endforeach()

# With a soname of its own, a program never loads NVIDIA's library in its place.
set_target_properties(cudart PROPERTIES OUTPUT_NAME warpcc-cudart SOVERSION 1)
target_link_options(cudart PRIVATE LINKER:--no-undefined)
add_custom_command(TARGET cudart POST_BUILD VERBATIM
                   COMMAND "${CMAKE_COMMAND}" -E create_symlink $<TARGET_SONAME_FILE_NAME:cudart>
                           "${WARPCC_TOOLKIT}/lib64/libcudart.so")

install(TARGETS cudart_static cudart ARCHIVE DESTINATION "${WARPCC_TOOLKIT_SUBDIR}/lib64"
        LIBRARY DESTINATION "${WARPCC_TOOLKIT_SUBDIR}/lib64" NAMELINK_SKIP)
install(FILES "${WARPCC_TOOLKIT}/lib64/libcudart.so" DESTINATION "${WARPCC_TOOLKIT_SUBDIR}/lib64")
