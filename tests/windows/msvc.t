  $ . "$TESTDIR/enter.sh"

The toolkit has the files that instructions for Qt Creator and Visual Studio name.

  $ (cd "$toolkit" && ls -d bin/nvcc.exe bin64/cutil64D.dll include/crt lib/Win32/cuda.lib lib/Win32/cudart.lib \
  >     lib/x64/cudart_static.lib lib64/cudart.lib sdk/C/bin/win64/EmuDebug/cutil64D.dll sdk/C/common/Cuda.rules \
  >     sdk/C/common/inc/cutil.h sdk/C/common/lib/cutil64.lib | wc -l)
  11

The static runtime names no library, and has none of the C runtime's functions marked as imported.

  $ "$llvm/llvm-readobj" --coff-directives "$toolkit"/lib/*/cudart_static.lib | grep -ci defaultlib
  0
  [1]
  $ "$llvm/llvm-nm" -u "$toolkit"/lib/*/cudart_static.lib | grep -c '__imp_[_]*[a-z]'
  0
  [1]

cl, which is not clang, finds nothing of GCC's in the headers.

  $ mkdir empty && (cd empty && touch assert.h math.h stdio.h stdlib.h string.h utility type_traits iosfwd)
  $ printf '#include <%s>\n' cuda.h cuda_runtime.h cuda_fp16.h cuComplex.h cutil_inline.h nvToolsExt.h > headers.cpp
  $ "$llvm/clang" --target=x86_64-pc-windows-msvc -ffreestanding -E -U__clang__ -Iempty "-I$toolkit/include" headers.cpp |
  >     grep -o '__attribute__\|__inline__\|__extension__\|__builtin_[a-z_]*' | sort -u
  __builtin_addressof

Microsoft's headers and libraries are not to be had. MinGW's headers stand in, and libraries made from what Wine's DLLs
export. /MT and /MD each have a folder, so a link fails if anything names the other's library.

  $ cxx=$(echo /usr/lib/gcc/x86_64-w64-mingw32/*-posix/include/c++)
  $ export INCLUDE="$cxx;$cxx/x86_64-w64-mingw32;/usr/share/mingw-w64/include"
  $ export CCC_OVERRIDE_OPTIONS='# +-fno-ms-compatibility +-fgnuc-version=12 +-U_MSC_VER +-D__MINGW32__ +-D_UCRT +-w'
  $ imports() { # WINE_FOLDER DLL MACHINE PATTERN
  >   { echo "LIBRARY $2.dll"; echo EXPORTS
  >     "$llvm/llvm-readobj" --coff-exports "$1/$2.dll" | sed -En "s/^  Name: ($4)$/\1/p"; } > "$2.def"
  >   "$llvm/llvm-lib" "/def:$2.def" "/machine:$3" "/out:$2.lib"
  > }
  $ runtimes() { # CPU MACHINE WINE_FOLDER MACHINE_FOR_DLLTOOL
  >   imports "$3" ucrtbase "$2" '[a-z_].*' && imports "$3" ntdll "$2" '_+chkstk|_a(u|)ll.*'
  >   "$llvm/clang" "--target=$1-pc-windows-msvc" -c "$TESTDIR/msvc/startup.c" -o startup.obj
  >   { echo LIBRARY kernel32.dll; echo EXPORTS
  >     "$llvm/llvm-nm" -j "/usr/$1-w64-mingw32/lib/libkernel32.a" | sed -En 's/^__imp__?([A-Z])/\1/p' | sort -u; } > kernel32.def
  >   mkdir -p MT MD
  >   for library in MT/libcmt MD/msvcrt; do
  >     "$llvm/llvm-lib" startup.obj ucrtbase.lib ntdll.lib "/out:$library.lib"
  >     "$llvm/llvm-dlltool" "-m$4" --kill-at -d kernel32.def -l "${library%/*}/kernel32.lib"
  >     echo '!<arch>' > "${library%/*}/oldnames.lib"
  >   done
  > }
  $ cat > main.cpp <<'EOF'
  > extern "C" int puts(const char *text);
  > bool reverse(int count);
  > int main() { return puts("host first") < 0 || !reverse(4) || puts("host last") < 0; }
  > EOF
  $ cat > kernel.cu <<'EOF'
  > #include <cuda_fp16.h>
  > #include <cutil.h>
  > __global__ void swap(float4 scale)
  > {
  >     __shared__ __half values[4];
  >     values[threadIdx.x] = scale.w * threadIdx.x;
  >     __syncthreads();
  >     printf("%.1f%c", (float)values[3 - threadIdx.x], threadIdx.x == 3 ? '\n' : ' ');
  > }
  > bool reverse(int count)
  > {
  >     const char *arguments[] = {"program", "-scale=0.5"};
  >     float scale = 0;
  >     cutGetCmdLineArgumentf(2, arguments, "scale", &scale);
  >     swap<<<1, count>>>(make_float4(0, 0, 0, scale));
  >     return cudaDeviceSynchronize() == cudaSuccess;
  > }
  > EOF
  $ project() { # CPU PLATFORM RUNTIME LIBRARY...
  >   "$llvm/clang" --driver-mode=cl "--target=$1-pc-windows-msvc" "/$3" /GS- /c main.cpp
  >   folders="/libpath:$3 /libpath:$toolkit/lib/$2"
  >   shift 3
  >   "$llvm/lld-link" /WX $folders main.obj kernel.obj "$@" /out:app.exe && run app.exe | xargs
  > }

One object serves either C runtime, with either form of warpcc's.

  $ runtimes x86_64 x64 /usr/lib/x86_64-linux-gnu/wine/x86_64-windows i386:x86-64
  $ warpcc --target=x86_64-pc-windows-msvc -c kernel.cu
  $ project x86_64 x64 MT cudart_static.lib cutil64.lib
  host first 1.5 1.0 0.5 0.0 host last
  $ WARPCC_ENGINE=thread project x86_64 x64 MD cudart_static.lib cudadevrt.lib cutil64.lib
  host first 1.5 1.0 0.5 0.0 host last
  $ project x86_64 x64 MD cudart.lib cuda.lib cutil64D.lib
  host first 1.5 1.0 0.5 0.0 host last

warpcc links too, with the runtime that the command names.

  $ LIB=$PWD/MD warpcc --target=x86_64-pc-windows-msvc -Xcompiler "/EHsc /MD" main.cpp kernel.obj -lcutil64 -o app
  $ run app.exe | xargs
  host first 1.5 1.0 0.5 0.0 host last

So do the other libraries, whichever runtime follows them.

  $ libraries() { # CPU RUNTIME FLAG
  >   LIB=$PWD/$2 warpcc "--target=$1-pc-windows-msvc" -Xcompiler "/$2 /GS-" "$TESTDIR/../platforms/libraries.c" \
  >     -lcufft -lcurand -lcusparse "$3" -o libraries && WINEPATH="$toolkit/bin" wine libraries.exe
  > }
  $ libraries x86_64 MT -lcudart_static && libraries x86_64 MD -lcudart

cuBLAS looks for OpenBLAS when the program runs.

  $ cat > blas.c <<'EOF'
  > #include <cublas.h>
  > int main(void) { return cublasInit(); }
  > EOF
  $ blas() { LIB=$PWD/MT warpcc "--target=$1-pc-windows-msvc" -Xcompiler "/MT /GS-" blas.c -lcublas -o blas; }
  $ blas x86_64

The same for 32 bits, with the command of a Qt project.

  $ runtimes i686 x86 "$BUILD/i386/usr/lib/i386-linux-gnu/wine/i386-windows" i386
  $ CCC_OVERRIDE_OPTIONS="$CCC_OVERRIDE_OPTIONS +-D_X86_"
  $ warpcc --target=x86_64-pc-windows-msvc --use_fast_math -lcuda -lcudart --machine 32 -arch=sm_11 -c -o kernel.obj kernel.cu
  $ project i686 Win32 MD cuda.lib cudart.lib cutil32D.lib
  host first 1.5 1.0 0.5 0.0 host last
  $ WARPCC_ENGINE=thread project i686 Win32 MT cudart_static.lib cutil32.lib
  host first 1.5 1.0 0.5 0.0 host last
  $ libraries i686 MT -lcudart_static
  $ blas i686 && run blas.exe
  warpcc: error: cuBLAS needs OpenBLAS, and none could be loaded
  help: put a 32-bit libopenblas.dll or openblas.dll beside the program, or on PATH
