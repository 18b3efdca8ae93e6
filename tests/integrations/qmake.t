A new project needs two lines. What it says after them counts too.

  $ . "$TESTDIR/enter-project.sh"
  $ mv include 'the headers'; ln -s 'the headers' include; mv sum.cu 'the sum.cu'
  $ cat > app.pro <<'EOF'
  > include($$system(warpcc --print-toolkit, lines)/integrations/qmake/warpcc.pri)
  > CUDA_SOURCES += "the sum.cu"
  > SOURCES += main.cpp
  > INCLUDEPATH += "the headers"
  > DEFINES += add_ranks=renamed_kernel
  > QT = core
  > EOF
  $ for c in debug release; do mkdir $c; (cd $c; quietly qmake .. CONFIG+=$c && quietly make && ./app); done
  total 30: cudaSuccess
  total 30: cudaSuccess
  $ grep -q renamed_kernel release/app; grep -c 'nvcc.* -G ' debug/Makefile release/Makefile
  debug/Makefile:1
  release/Makefile:0
  $ change_header
  $ quietly make -C release && release/app
  total 50: cudaSuccess

A project with its own rule for an old toolkit needs only that toolkit's place changed.

  $ mv 'the sum.cu' sum.cu
  $ cat > old.pro <<'EOF'
  > QT = core
  > SOURCES = main.cpp
  > KERNELS = sum.cu
  > INCLUDEPATH += $$TOOLKIT/include include
  > QMAKE_LIBDIR += $$TOOLKIT/lib64
  > LIBS += -lcuda -lcudart
  > kernels.input = KERNELS
  > kernels.output = ${QMAKE_FILE_BASE}_cuda.o
  > kernels.commands = $$TOOLKIT/bin/nvcc --use_fast_math $$join(INCLUDEPATH, '" -I"', '-I"', '"') $$LIBS \
  >     --machine 64 -arch=sm_11 -c -o ${QMAKE_FILE_OUT} ${QMAKE_FILE_NAME}
  > QMAKE_EXTRA_COMPILERS += kernels
  > EOF
  $ quietly qmake old.pro TOOLKIT="$(warpcc --print-toolkit)" && quietly make && ./old
  total 50: cudaSuccess
