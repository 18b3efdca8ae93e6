The rule has nvcc's shape and covers both passes.

  $ cat > 'my app.cu' <<EOF
  > #include "both.h"
  > #ifdef __CUDA_ARCH__
  > #include "device \$1.h"
  > #else
  > #include "host.h"
  > #endif
  > EOF
  $ touch both.h 'device $1.h' host.h
  $ warpcc -MM 'my app.cu'
  my\ app.o : my\ app.cu \
      both.h \
      device\ $$1.h \
      host.h
  $ warpcc -M 'my app.cu' -o rule; grep /include/stdio.h rule
      /usr/include/stdio.h \

  $ echo '#include "both.h"' > c.c; mkdir out
  $ warpcc -c -MMD -MP c.c -o out/c.o; cat out/c.d
  out/c.o : c.c \
      both.h
  
  both.h:
  $ warpcc -c -MMD -MT name -MF named.d c.c; cat named.d
  name : c.c \
      both.h
