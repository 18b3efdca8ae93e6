# The counters that clang adds for --coverage are written by a part of its own library, which a link by GCC lacks. So
# the runtime carries that part, under only the names that GCC's libgcov does not have. `coverage_objects` lists it.
set(coverage_objects "")
execute_process(COMMAND "${CMAKE_C_COMPILER}" --target=${WARPCC_TARGET} -print-resource-dir
                OUTPUT_VARIABLE resources OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
file(GLOB profile_library "${resources}/lib/linux/libclang_rt.profile-${WARPCC_CPU}.a"
                          "${resources}/lib/${WARPCC_CPU}-*linux-gnu/libclang_rt.profile.a")
if(CMAKE_SYSTEM_NAME STREQUAL Linux AND profile_library)
  set(coverage_objects "${CMAKE_CURRENT_BINARY_DIR}/coverage.o")
  add_custom_command(OUTPUT "${coverage_objects}"
    COMMAND "${WARPCC_LLVM_BIN}/ld.lld" -r --undefined=llvm_gcov_init ${profile_library} -o "${coverage_objects}"
    COMMAND "${WARPCC_LLVM_BIN}/llvm-objcopy" --wildcard --keep-global-symbol=llvm_* "${coverage_objects}"
    DEPENDS ${profile_library} VERBATIM)
  add_library(warpcc_coverage STATIC "${coverage_objects}")
  set_target_properties(warpcc_coverage PROPERTIES OUTPUT_NAME warpcc-coverage LINKER_LANGUAGE C)
  toolkit_install(warpcc_coverage)
  add_dependencies(warpcc_runtime warpcc_coverage) # so that one target makes the object
  set(coverage_input " libwarpcc-coverage.a")
endif()
