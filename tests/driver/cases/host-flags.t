Flags that change how source is read reach both passes; those about code reach only the host's.

  $ plan a.cu -Xcompiler '-O3 -funsigned-char -fsanitize=address,-Wall' -Xcompiler -isystem,inc -Xcompiler=-Wl\\,-z\\,now
  DEVICE -D__CUDA_ARCH__=800 -O2 -Xclang -fdebug-info-for-profiling -funsigned-char -isystem inc -emit-llvm -c -x cuda a.cu -o TMP/a.device.bc
  HOST -ffp-contract=fast -O3 -funsigned-char -fsanitize=address -Wall -isystem inc -emit-llvm -c -x cuda a.cu -o TMP/a.host.bc
  KERNELS --address-sanitizer --engine=thread --line-info --device TMP/a.device.bc --host TMP/a.host.bc -o TMP/a.o
  g++ -LROOT/lib64 -Wl,--start-group TMP/a.o -O3 -fsanitize=address -Wall -Wl,-z,now -lcudadevrt -lcudart_static -lrt -lpthread -ldl -Wl,--end-group -Xlinker --dynamic-list=ROOT/lib64/cudart.exports -o a.out

FindCUDA's and Meson's quoting:

  $ plan -c a.cpp -Xcompiler ',"-O2","-Ia b"'
  g++ -O2 "-Ia b" -c -x c++ a.cpp -o a.o
  $ plan a.o "-Xcompiler=-Wl\\,-rpath\\,'\$ORIGIN/'" -Xlinker '-rpath,\\\$ORIGIN'
  g++ -LROOT/lib64 -Wl,--start-group a.o -Xlinker -rpath -Xlinker "\$ORIGIN" "-Wl,-rpath,\$ORIGIN/" -lcudadevrt -lcudart_static -lrt -lpthread -ldl -Wl,--end-group -Xlinker --dynamic-list=ROOT/lib64/cudart.exports -o a.out

Flags that only GCC knows stay away from clang, and GCC says whether they are real.

  $ plan -c a.cu -Xcompiler -fipa-pta,-funroll-loops,-fno-tree-pre | head -n 3
  g++ -fipa-pta -fno-tree-pre -w -fsyntax-only -x c++ /dev/null
  DEVICE -D__CUDA_ARCH__=800 -O2 -emit-llvm -c -x cuda a.cu -o TMP/a.device.bc
  HOST -ffp-contract=off -funroll-loops -emit-llvm -c -x cuda a.cu -o TMP/a.host.bc
  $ touch a.cu; warpcc -E a.cu -o a.ii -Xcompiler -fno-such-flag
  g++: error: unrecognized command-line option '-fno-such-flag'; did you mean '-fno-mudflap'?
  [1]

With forwarding, which may be asked for last, GCC's forms of nvcc's own options pass too.

  $ plan -c a.cpp -fPIC -Os -std=gnu++17 -Werror=format -Werror -Wall -forward-unknown-to-host-compiler
  g++ -fPIC -Os -std=gnu++17 -Werror=format -Werror -Wall -c -x c++ a.cpp -o a.o
  $ plan a.cpp -rdynamic -forward-unknown-to-host-linker
  g++ -c -x c++ a.cpp -o TMP/a.o
  g++ -LROOT/lib64 -Wl,--start-group TMP/a.o -rdynamic -lcudadevrt -lcudart_static -lrt -lpthread -ldl -Wl,--end-group -Xlinker --dynamic-list=ROOT/lib64/cudart.exports -o a.out
