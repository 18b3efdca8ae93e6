  $ cp -R "$TESTDIR/../integrations/project" "mon prøjet"; cd mon*
  $ mkdir -p 'VC bin' Debug; touch 'VC bin/cl.exe'

The commands of NVIDIA's rules, for Visual Studio 2008 and for today's, make objects that run.

  $ warpcc -arch sm_10 -ccbin 'VC bin' -deviceemu -D_DEVICEEMU -Xcompiler '/EHsc /W3 /nologo /O2 /Zi   /MT  ' -Iinclude \
  >     -maxrregcount=32 --opencc-options -LIST:source=on --ptxas-options=-v --compile -o Debug/sum.cu.obj sum.cu
  $ warpcc main.cpp Debug/sum.cu.obj -run
  total 30: cudaSuccess
  $ compile() {
  >     warpcc '-gencode=arch=compute_75,code="sm_75,compute_75"' --use-local-env --cl-version 2015 -ccbin 'VC bin' -x cu \
  >         -rdc=true -G --keep-dir Debug -maxrregcount=0 --machine 64 --compile -cudart hybrid -g -Xcompiler '/wd 4819' \
  >         -Xcompiler '/EHsc /W3 /nologo /Od /Fdx64\Debug\vc143.pdb /FS /Zi /RTC1 /MDd ' "$@"
  > }
  $ for name in caller callee; do compile -o Debug/$name.cu.obj $name.cu; done
  $ ar rc Debug/callee.lib Debug/callee.cu.obj
  $ warpcc -dlink -o Debug/app.device-link.obj -Xcompiler '/EHsc /W3 /nologo /Od /Zi /RTC1 /MDd ' -LDebug \
  >     cudart_static.lib kernel32.lib callee.lib --machine 64 Debug/caller.cu.obj
  $ warpcc main.cpp -nodlink Debug/app.device-link.obj Debug/call*.obj cudart.lib cutil64D.lib -run
  total 530: cudaSuccess
  $ compile -o Debug/caller.cu.obj caller.cu -clean; ls Debug/call*.obj
  Debug/callee.cu.obj

cl's options become GCC's, with a slash or a dash.

  $ plan -c a.cpp -Xcompiler '/MDd /O1 /Zi /W4 /WX /GR- /J /Zp4 /openmp /std:c++17 /DA=1 /D B /UC /Iinc /I/no/inc /FIpre.h'
  g++ -D_MT -D_DLL -D_DEBUG -Os -g -Wall -Werror -fno-rtti -funsigned-char -fpack-struct=4 -fopenmp -std=c++17 -DA=1 -DB -UC -Iinc -I/no/inc -includepre.h -c -x c++ a.cpp -o a.o
  $ plan -c a.cpp -O1 -DX -Xcompiler='-EHsc -Ob2 -MD'
  g++ -O1 -DX -D_MT -D_DLL -c -x c++ a.cpp -o a.o
  $ plan -c a.cpp -Xcompiler '/EHsc /Gz'
  warpcc: warning: ignoring '/Gz', an option for Microsoft's compiler that warpcc does not know
  g++ -c -x c++ a.cpp -o a.o
  $ warpcc -c a.cpp -Xcompiler '/EHsc /wd'
  warpcc: error: '/wd' needs a value
  [1]

GCC's options and paths are not mistaken for them.

  $ plan -c a.cpp -Xcompiler '-MD -isystem /Data/include'
  g++ -MD -isystem /Data/include -c -x c++ a.cpp -o a.o

Each value of each property of Cuda.rules gives a command that warpcc plans without a word.

  $ rules=$(warpcc --print-toolkit)/sdk/C/common/Cuda.rules
  $ mv sum.cu 'the sum.cu'
  $ python3 "$TESTDIR/expand_rules.py" "$rules" 'the sum.cu' > commands; wc -l < commands
  35
  $ export CUDA_PATH="$(warpcc --print-toolkit)"
  $ sed 's/$/ --dryrun/' commands | sh -e 2>&1 | grep -v '^#\$'
  [1]
  $ grep -e -I commands | sh && warpcc main.cpp 'Debug/the sum.cu.obj' -run
  total 30: cudaSuccess

The targets read every setting that the property pages offer, and know every choice.

  $ python3 "$TESTDIR/check_pages.py" "$CUDA_PATH/integrations/visual-studio"
