find_package(Threads REQUIRED)
find_library(WARPCC_BOOST_CONTEXT NAMES libboost_context.a REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS api/*.c engine/*.c graph/*.c memory/*.c schedule/*.c state/*.c texture/*.c)

function(add_runtime width)
  set(suffix ${WARPCC_WIDTH_SUFFIX_${width}})
  set(objects warpcc_runtime${suffix})
  add_library(${objects} OBJECT ${sources} os/cpu.c os/linux.c)
  target_include_directories(${objects} PUBLIC "${PROJECT_SOURCE_DIR}/include")
  target_compile_definitions(${objects} PRIVATE _GNU_SOURCE)
  # A fault handler reads thread-local variables, which is safe only in this model. It is also the fastest.
  target_compile_options(${objects} PRIVATE -fPIC -fno-semantic-interposition -ftls-model=initial-exec
                                            ${WARPCC_WIDTH_FLAGS_${width}})
  if(width EQUAL 32)
    target_sources(${objects} PRIVATE os/context_i386.c)
  else()
    set(context_switch "${WARPCC_BOOST_CONTEXT}")
  endif()

  # The libraries hold one object, which includes the context switch and shows no name but those in exports.txt.
  # So a program needs nothing else, and its own names never collide with the runtime's.
  set(merged "${CMAKE_CURRENT_BINARY_DIR}/cudart${suffix}.o")
  set(exports "${CMAKE_CURRENT_SOURCE_DIR}/exports.txt")
  add_custom_command(
    OUTPUT "${merged}"
    COMMAND "${WARPCC_LLVM_BIN}/ld.lld" -r $<TARGET_OBJECTS:${objects}> ${context_switch} -o "${merged}"
    COMMAND "${WARPCC_LLVM_BIN}/llvm-objcopy" --wildcard "--keep-global-symbols=${exports}" "${merged}"
    DEPENDS ${objects} $<TARGET_OBJECTS:${objects}> "${exports}"
    COMMAND_EXPAND_LISTS VERBATIM)
  add_custom_target(${objects}_merged DEPENDS "${merged}")

  add_library(cudart_static${suffix} STATIC "${merged}" $<TARGET_OBJECTS:warpcc_openmp${suffix}>)
  set_target_properties(cudart_static${suffix} PROPERTIES OUTPUT_NAME cudart_static)

  # With a soname of its own, a program never loads NVIDIA's library in its place.
  add_library(cudart${suffix} SHARED "${merged}")
  set_target_properties(cudart${suffix} PROPERTIES OUTPUT_NAME warpcc-cudart SOVERSION 1)

  # What -lcudart links. A linker records the path of a library that has no soname, so a program finds this one without
  # a search path. It is a filter: the loader takes every symbol from the real library beside it.
  add_library(cudart_by_path${suffix} SHARED "${merged}")
  set_target_properties(cudart_by_path${suffix} PROPERTIES OUTPUT_NAME warpcc-cudart-by-path NO_SONAME ON
                                                           INSTALL_RPATH "$ORIGIN" BUILD_WITH_INSTALL_RPATH ON)
  target_link_options(cudart_by_path${suffix} PRIVATE "LINKER:--filter=$<TARGET_SONAME_FILE_NAME:cudart${suffix}>")

  foreach(library cudart_static${suffix} cudart${suffix} cudart_by_path${suffix})
    add_dependencies(${library} ${objects}_merged)
    target_include_directories(${library} INTERFACE "${PROJECT_SOURCE_DIR}/include")
    target_link_libraries(${library} PUBLIC Threads::Threads ${CMAKE_DL_LIBS})
    target_link_options(${library} PRIVATE LINKER:--no-undefined ${WARPCC_WIDTH_FLAGS_${width}})
    set_target_properties(${library} PROPERTIES LINKER_LANGUAGE C ARCHIVE_OUTPUT_DIRECTORY "${WARPCC_TOOLKIT}/lib${width}"
                                                LIBRARY_OUTPUT_DIRECTORY "${WARPCC_TOOLKIT}/lib${width}")
    install(TARGETS ${library} ARCHIVE DESTINATION "${WARPCC_TOOLKIT_SUBDIR}/lib${width}"
            LIBRARY DESTINATION "${WARPCC_TOOLKIT_SUBDIR}/lib${width}" NAMELINK_SKIP)
  endforeach()
endfunction()

foreach(width ${WARPCC_WIDTHS})
  add_runtime(${width})
endforeach()
