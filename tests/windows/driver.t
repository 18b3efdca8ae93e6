nvcc.exe, run by Wine. There is no LLVM for Windows here, so one program stands in for every tool. It prints its name
and the arguments that have a mark, as Windows splits them, and writes its output.

  $ . "$TESTDIR/enter.sh"
  $ cat > tool.c <<'EOF'
  > #include <stdio.h>
  > #include <windows.h>
  > int wmain(int count, wchar_t **words)
  > {
  >     for (int i = 1; i < count; i++) {
  >         char text[1024] = "";
  >         WideCharToMultiByte(CP_UTF8, 0, words[i], -1, text, sizeof text, NULL, NULL);
  >         if (strstr(text, "MARK"))
  >             printf("[%s]\n", text);
  >         if (strstr(text, "CRASH"))
  >             ExitProcess(EXCEPTION_ACCESS_VIOLATION);
  >         if (wcscmp(words[i - 1], L"-o") == 0)
  >             fclose(_wfopen(words[i], L"w"));
  >         if (wcscmp(words[i - 1], L"-MF") == 0)
  >             fputs("target: a.cu \\\n  C:\\inc\\a\\ b.h\n", _wfopen(words[i], L"w"));
  >     }
  >     return 0;
  > }
  > EOF
  $ kit="Tööl Kit 日本" && mkdir -p "$kit/bin" "$kit/llvm/bin" "$kit/nvvm/bin" "$kit/lib/x64"
  $ x86_64-w64-mingw32-gcc -municode tool.c -o "$kit/nvvm/bin/warpcc-kernel.exe"
  $ for tool in clang clang++; do cp "$kit/nvvm/bin/warpcc-kernel.exe" "$kit/llvm/bin/$tool.exe"; done
  $ cp "$toolkit/bin/nvcc.exe" "$kit/bin/" && cp "$toolkit/lib/x64/cudart_static.lib" "$kit/lib/x64/"
  $ nvcc() { run "$kit/bin/nvcc.exe" "$@" | sed "s|Z:$PWD|HERE|g"; }
  $ touch a.cu a.cpp "Ünï 文.cu"
  $ nvcc --print-toolkit | cat -v
  HERE/TM-CM-6M-CM-6l Kit M-fM-^WM-%M-fM-^\M-,

Words reach a tool as they were given.

  $ nvcc -c a.cpp '-DMARK="a b"' '-IMARK dir\' '-I\\server\MARK' '-DMARK=\"q\"&x|%PATH%' -DMARK=é日 > said
  $ printf '%s\n' '[-DMARK="a b"]' '[-IMARK dir\]' '[-I\\server\MARK]' '[-DMARK="q"&x|%PATH%]' '[-DMARK=é日]' | diff - said

Names may have any letter, and either slash. Nothing temporary is left.

  $ mkdir "ö ut" && nvcc '.\Ünï 文.cu' -o 'ö ut\prög' && test -f "ö ut/prög.exe" && ls -A "ö ut" | wc -l
  1
  $ nvcc -c "Z:$PWD\\Ünï 文.cu" -odir 'ö ut\' && test -f "ö ut/Ünï 文.o"
  $ nvcc -c a.cu -o 'A.CU'
  warpcc: error: output 'A.CU' would overwrite input 'a.cu'
  $ nvcc -M a.cu
  a.o : a.cu \
      C:\inc\a\ b.h
  $ nvcc -c a.cpp -DCRASH | sed 's/HERE.*llvm/LLVM/'
  warpcc: error: 'LLVM/bin/clang++' crashed: exception 0xC0000005
  $ find . "$BUILD/wine/64/drive_c/users" -name '*warpcc-????????????????'

cmd would read the arguments of a batch file as commands. Windows has a limit on their length.

  $ touch g++.bat && nvcc -c a.cpp -ccbin '.\g++.bat'
  warpcc: error: host compiler '.\g++.bat' is neither a program nor a folder that holds g++, gcc, clang++ or c++
  $ seq -f '-DLONG_MACRO_%g' 3000 > long.txt && nvcc -c a.cpp --options-file long.txt | sed 's/HERE.*llvm/LLVM/'
  warpcc: error: cannot run 'LLVM/bin/clang++': Argument list too long

It builds for MinGW, unless cl is named, is on the path, or is what the flags are for.

  $ aim() { nvcc --dryrun "$@" | tail -1 | grep -o -- '--target=[^ ]*\|lib/Win32\|-defaultlib:[a-z]*t\>\|-o [^ ]*$' | xargs; }
  $ aim a.cu
  --target=x86_64-w64-mingw32 -o a.exe
  $ aim -c a.cpp -ccbin 'C:\Program Files\VC\bin\cl.exe'
  --target=x86_64-pc-windows-msvc -o a.obj
  $ aim a.cu --machine 32 -Xcompiler /EHsc,/MD
  lib/Win32 -defaultlib:msvcrt --target=i686-pc-windows-msvc -o a.exe
  $ mkdir bin && touch bin/cl.exe && toolkit=$PWD aim a.cu
  --target=x86_64-pc-windows-msvc -o a.exe

  $ nvcc --gpu a.cu
  warpcc: error: building for a GPU is not supported on Windows
  help: call NVIDIA's nvcc.exe instead
