  $ toolkit=$(warpcc --print-toolkit)

The headers serve C and old C++ with no warnings, and the checks need no library.

  $ cat > checks.c <<'EOF'
  > #include <cutil_inline.h>
  > #include <multithreading.h>
  > int main(void) { cutilSafeCall(cudaFree(0)); CUT_CHECK_ERROR("none") return cutGetMaxGflopsDeviceId(); }
  > EOF
  $ flags="-Wall -Wextra -Werror -I$toolkit/sdk/C/common/inc -isystem $toolkit/include -L$toolkit/lib64"
  $ gcc -std=c99 $flags checks.c -lcudart && ./a.out
  $ g++ -std=c++03 $flags -x c++ checks.c -lcudart && ./a.out
  $ for std in c++03 c++20; do g++ -std=$std $flags -x c++ "$TESTDIR/vector-maths.cu" && ./a.out; done

A program's own vector functions take the place of cutil's.

  $ cat > own.cu <<'EOF'
  > #include <cutil_math.h>
  > __host__ __device__ int2 operator/(const int2 &, int) { return make_int2(7); }
  > int main() { printf("%d\n", (make_int2(4) / 2).x); }
  > EOF
  $ warpcc own.cu -run
  7

The library has each of its old names. Its numbers have a point whatever the locale.

  $ cat > names.c <<'EOF'
  > #include <cutil.h>
  > #include <locale.h>
  > int main(void)
  > {
  >     float value = 1.5f, *pointer = &value;
  >     unsigned count = 1;
  >     setlocale(LC_ALL, "");
  >     CUT_SAFE_CALL(cutWriteFilef("values", pointer, 1, 0, false) && cutReadFilef("values", &pointer, &count, false))
  >     printf("%g\n", value);
  > }
  > EOF
  $ gcc $flags -c names.c
  $ for name in cutil cutilD cutil64 cutil64D cutil_$(uname -m) cutil_$(uname -m)D; do
  >     warpcc names.o -l$name && gcc names.o -L"$toolkit/sdk/C/common/lib" -l$name || echo $name
  > done
  $ printf 'LC_NUMERIC\ndecimal_point ","\nthousands_sep ""\ngrouping -1\nEND LC_NUMERIC\n' > comma.def
  $ localedef --quiet -c -i comma.def ./comma; LOCPATH=$PWD LC_ALL= LC_NUMERIC=comma ./a.out; tail -n1 values
  1,5
  1.5 
  $ [ ! -d "$toolkit/lib32" ] || for name in cutil cutil32 cutil32D cutil_i386; do warpcc -m32 names.c -l$name; done
