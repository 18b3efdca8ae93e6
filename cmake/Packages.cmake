# What an installation has beside the toolkit, and the packages that CPack makes of it all.

# The driver writes these from its table of options.
set(manuals "")
function(add_manual option path)
  cmake_path(GET path PARENT_PATH folder)
  file(MAKE_DIRECTORY "${WARPCC_PREFIX}/${folder}")
  add_custom_command(OUTPUT "${WARPCC_PREFIX}/${path}" COMMAND warpcc ${option} > "${WARPCC_PREFIX}/${path}"
                     DEPENDS warpcc VERBATIM)
  install(FILES "${WARPCC_PREFIX}/${path}" DESTINATION "${folder}")
  set(manuals ${manuals} "${WARPCC_PREFIX}/${path}" PARENT_SCOPE)
endfunction()

add_manual(--print-man-page share/man/man1/warpcc.1)
add_manual(--print-bash-completion share/bash-completion/completions/warpcc)
add_manual(--print-zsh-completion share/zsh/site-functions/_warpcc)
add_custom_target(manuals ALL DEPENDS ${manuals})

install(FILES README.md CHANGELOG.md LICENSE DESTINATION share/doc/warpcc)
install(DIRECTORY docs examples DESTINATION share/doc/warpcc)
# An installation has no sources, so the links to them become plain text.
install(CODE [=[
  file(GLOB pages "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/share/doc/warpcc/docs/*.md")
  foreach(page IN LISTS pages)
    file(READ "${page}" text)
    string(REGEX REPLACE "\\[([^][]*)\\]\\(\\.\\./(src|tests|bench|include|cmake|\\.github)[^)]*\\)" "\\1"
           text "${text}")
    file(WRITE "${page}" "${text}")
  endforeach()
]=])

set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "drop-in nvcc that runs CUDA on the CPU")
set(CPACK_PACKAGE_DESCRIPTION "Builds unmodified CUDA programs into SIMD code for every core. It needs no GPU
and none of NVIDIA's tools.")
set(CPACK_PACKAGE_CONTACT "The warpcc maintainers")
set(CPACK_PACKAGE_DIRECTORY "${CMAKE_BINARY_DIR}/packages")
set(CPACK_PACKAGE_FILE_NAME "warpcc-${PROJECT_VERSION}-llvm${WARPCC_LLVM_MAJOR}-${WARPCC_TARGET}")
set(CPACK_PROJECT_CONFIG_FILE "${CMAKE_CURRENT_LIST_DIR}/PackageKinds.cmake")
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_THREADS 0)

set(CPACK_GENERATOR TGZ)
find_program(WARPCC_DPKG dpkg)
if(WARPCC_DPKG)
  list(APPEND CPACK_GENERATOR DEB)
  # By hand, as dpkg-shlibdeps refuses the libraries for other targets. clang brings the libLLVM of its own release.
  execute_process(COMMAND getconf GNU_LIBC_VERSION OUTPUT_VARIABLE libc)
  string(REGEX MATCH "[0-9.]+" libc "${libc}")
  set(CPACK_DEBIAN_PACKAGE_DEPENDS "clang-${WARPCC_LLVM_MAJOR}, g++, libc6 (>= ${libc})")
  if(WARPCC_MIMALLOC) # Its package has another name in each release.
    file(REAL_PATH "${WARPCC_MIMALLOC}" library)
    execute_process(COMMAND "${WARPCC_DPKG}" --search "${library}" OUTPUT_VARIABLE owner ERROR_QUIET)
    string(REGEX REPLACE "^([^:]+):.*" ", \\1" owner "${owner}")
    string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS "${owner}")
  endif()
endif()
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "gdb, g++-multilib, lld-${WARPCC_LLVM_MAJOR}, llvm-${WARPCC_LLVM_MAJOR}")
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
include(CPack)
