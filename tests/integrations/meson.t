  $ . "$TESTDIR/enter-project.sh"
  $ cat > meson.build <<'EOF'
  > project('sum', 'cpp', 'cuda')
  > cuda = dependency('cuda')
  > sum = shared_library('sum', 'sum.cu', include_directories: 'include', dependencies: cuda)
  > executable('app', 'main.cpp', 'sum.cu', include_directories: 'include', dependencies: cuda)
  > executable('app_shared', 'main.cpp', link_with: sum, dependencies: cuda)
  > EOF

Meson uses sccache of its own accord.

  $ eval "$(warpcc env)"; . "$TESTDIR/own-caches.sh"
  $ quietly meson setup build
  $ quietly meson compile -C build && build/app && build/app_shared
  total 30: cudaSuccess
  total 30: cudaSuccess

Meson 1.0 does not ask any CUDA compiler for a file's headers.

  $ change_header; test "$(meson --version)" != 1.0.1 || touch sum.cu
  $ quietly meson compile -C build && build/app
  total 50: cudaSuccess
  $ quietly sccache --stop-server
