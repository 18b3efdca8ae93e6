name: CI

on: [push, pull_request]

permissions:
  contents: read

jobs:
  debian:
    name: Debian, LLVM 22
    runs-on: ubuntu-24.04
    container:
      image: debian:12
      options: --init --cap-add SYS_PTRACE --security-opt seccomp=unconfined # for the debuggers
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git make
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$PWD" && .ci/run
      - run: make packages
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: build/packages/warpcc*

  ubuntu:
    name: Ubuntu, LLVM 19
    runs-on: ubuntu-24.04
    env:
      WARPCC_LLVM: 19
    steps:
      - uses: actions/checkout@v4
      - run: make demo
      - run: ctest --test-dir build --output-on-failure --no-tests=error --parallel 4 -R '^(conformance|programs)/'

  macos:
    runs-on: macos-15
    steps:
      - uses: actions/checkout@v4
      - run: make demo
      - run: ctest --test-dir build --output-on-failure --no-tests=error --parallel 3 -R '^conformance/'

  windows:
    runs-on: windows-2025
    defaults:
      run:
        shell: msys2 {0}
    steps:
      - uses: actions/checkout@v4
      - uses: msys2/setup-msys2@v2
        with:
          msystem: CLANG64
          pacboy: clang:p llvm:p lld:p boost:p cmake:p ninja:p python:p
      - run: cmake -B build -G Ninja -DWARPCC_LLVM_CONFIG="$(cygpath -m /clang64/bin/llvm-config.exe)"
      - run: cmake --build build
      - run: build/lib/warpcc/bin/nvcc.exe examples/block_sum.cu -o block_sum.exe && ./block_sum.exe | grep 4950
