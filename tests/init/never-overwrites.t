  $ mkdir .vscode; echo mine > .vscode/settings.json
  $ warpcc init make
  wrote Makefile
  wrote main.cpp
  wrote saxpy.cu
  wrote saxpy.h
  wrote .clangd
  kept  .vscode/settings.json
  wrote .vscode/extensions.json
  wrote .vscode/tasks.json
  wrote .vscode/launch.json
  wrote .gitignore
  
  To build and run it:
    make
    build/saxpy
  $ cat .vscode/settings.json
  mine

A second build tool can share the sources, until they are edited. Then nothing at all is written.

  $ warpcc init meson | grep wrote
  wrote meson.build
  wrote warpcc.ini
  $ echo '// mine' >> saxpy.cu; warpcc init cmake
  warpcc: error: 'saxpy.cu' exists, so nothing was written
  help: name a new folder, or set up only clangd and VS Code with 'warpcc init editor'
  [1]
  $ tail -n 1 saxpy.cu; test ! -e CMakeLists.txt
  // mine

Nor is a file written through a broken link.

  $ mkdir linked; ln -s ../elsewhere linked/saxpy.h; warpcc init cmake linked
  warpcc: error: cannot write 'linked/saxpy.h': File exists
  [1]
  $ ls -A linked; test ! -e elsewhere
  saxpy.h

  $ warpcc init cmake Makefile
  warpcc: error: cannot write 'Makefile/CMakeLists.txt': File exists
  [1]
  $ warpcc init bazel
  warpcc: error: unknown kind of project 'bazel'
  help: write warpcc init cmake|make|meson|qmake|vs|editor [FOLDER]
  [1]

Where warpcc is not in PATH, the steps begin by putting it there.

  $ PATH=/nowhere "$BUILD/bin/warpcc" init make new | grep -c 'export PATH=.*/bin"*:"$PATH"'
  1
