  $ warpcc
  warpcc: error: no input files
  help: 'warpcc app.cu -o app' builds a program, and 'warpcc --help' lists the options
  [1]
  $ warpcc a.cu --arch=sm_80
  warpcc: error: unknown option '--arch=sm_80'
  help: did you mean '-arch'?
  [1]
  $ warpcc a.cu --use-fast-math
  warpcc: error: unknown option '--use-fast-math'
  help: did you mean '--use_fast_math'?
  [1]
  $ warpcc a.cu -Wl,--as-needed
  warpcc: error: unknown option '-Wl,--as-needed'
  help: if it is for the host compiler, write '-Xcompiler "-Wl\\,--as-needed"'
  [1]
  $ warpcc a.cu -o
  warpcc: error: '-o' needs a value
  [1]
  $ warpcc a.cu -c=yes
  warpcc: error: '-c' takes no value
  [1]
  $ warpcc a.cu -std=c++18
  warpcc: error: '-std' does not take 'c++18'
  help: choose from c++03, c++11, c++14, c++17, c++20, c++23
  [1]
  $ warpcc a.cu -rdc=yes
  warpcc: error: '-rdc' does not take 'yes'
  help: choose from true, false
  [1]
  $ warpcc a.cu -Ofour
  warpcc: error: '-O' takes a number, not 'four'
  [1]
  $ warpcc a.cu --cpu=avx2,sse
  warpcc: error: '--cpu' does not take 'sse'
  help: choose from native, avx512, avx2, neon, baseline
  [1]
  $ warpcc a.cu -arch=gfx900
  warpcc: error: unknown architecture 'gfx900'
  help: write sm_NN or compute_NN from 10 up, native, all or all-major
  [1]
  $ warpcc a.cu -gencode code=sm_80
  warpcc: error: '-gencode code=sm_80' names no architecture
  help: write -gencode arch=compute_80,code=sm_80
  [1]
  $ warpcc a.cuh
  warpcc: error: the suffix of 'a.cuh' does not say what it is
  help: to compile it, name its language with -x cu, -x c++ or -x c
  [1]
  $ warpcc missing.cu
  warpcc: error: cannot read 'missing.cu': No such file or directory
  [1]
  $ warpcc -c a.o
  warpcc: error: none of the inputs is a source file
  [1]
  $ warpcc -c a.cu b.cu -o a.o
  warpcc: error: -o names one file, but each of the 2 sources has its own output
  help: name a folder with -odir
  [1]
  $ warpcc -c a/k.cu b/k.cu
  warpcc: error: two outputs would both be written to 'k.o'
  [1]
  $ plan -c a.c -o first.o -o second.o
  warpcc: warning: '-o' is given as 'first.o' and as 'second.o'; the last one counts
  g++ -c -x c a.c -o second.o
  $ warpcc a.cu -arhc=sm_80
  warpcc: error: unknown option '-arhc=sm_80'
  help: did you mean '-arch'?
  [1]
  $ plan -c a.c -lineinof
  warpcc: warning: '-lineinof' names a library
  help: did you mean '-lineinfo'?
  g++ -c -x c a.c -o a.o
  $ warpcc a.cu –O3
  warpcc: error: '–O3' starts with a typographic dash
  help: options start with '-'
  [1]

Inputs that cannot be read as they must be, or are past a limit.

  $ echo '__global__ void k() {}' | warpcc -c -x cu /dev/stdin
  warpcc: error: '/dev/stdin' is a pipe or a device, but a CUDA source must be read twice
  help: save it in a file
  [1]
  $ truncate -s 1025M huge.cu; warpcc -c huge.cu
  warpcc: error: 'huge.cu' is larger than the 1 GiB that a source may have
  [1]
  $ warpcc $(seq -f %g.c 10001)
  warpcc: error: one command compiles up to 10000 sources, and this one has 10001
  [1]
