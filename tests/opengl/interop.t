Buffers and images are shared with Mesa, through GLX and EGL, in new and old contexts.

  $ warpcc "$TESTDIR/interop.cu" -lcuda -lglut -lGL -lEGL -o interop
  $ export LIBGL_ALWAYS_SOFTWARE=1 MESA_SHADER_CACHE_DISABLE=true
  $ xvfb-run -a sh -c './interop window && MESA_GL_VERSION_OVERRIDE=2.1 ./interop window'
  cudaGLGetDevices(*) -> cudaSuccess (glob)
  cudaGLGetDevices(*) -> cudaSuccess (glob)
  $ ./interop core
  cudaGLGetDevices(*) -> cudaSuccess (glob)
  $ ./interop es
  cudaGLGetDevices(*) -> cudaErrorNotSupported (glob)
  [1]

The runtime itself needs no OpenGL.

  $ readelf --dynamic --syms "$(warpcc --print-toolkit)/lib64/libwarpcc-cudart.so.1" | grep -E 'NEEDED.*GL|UND e?gl'
  [1]

cutil's checks report OpenGL's errors in debug builds.

  $ cat > old.cpp <<'EOF'
  > #include <GL/glut.h>
  > #include <cutil_gl_error.h>
  > #include <cutil_gl_inline.h>
  > int main(int argc, char **argv)
  > {
  >     glutInit(&argc, argv);
  >     glutCreateWindow("old");
  >     printf("device %d\n", cutilGLDeviceInit(argc, argv));
  >     fflush(stdout);
  >     CUT_CHECK_ERROR_GL()
  >     glEnable(0);
  >     CUT_CHECK_ERROR_GL();
  > }
  > EOF
  $ warpcc -D_DEBUG old.cpp -lcutil -lglut -lGL && xvfb-run -a ./a.out -quiet
  device 0
  old.cpp:12: error: OpenGL has error 0x0500
  [1]
