# CPack reads this once for each kind of package.
if(CPACK_GENERATOR STREQUAL DEB)
  # Staged under its real prefix, which one linker script names: see Toolkit.cmake.
  set(CPACK_SET_DESTDIR ON)
  set(CPACK_INSTALL_PREFIX /usr)
endif()
