With -cuda, a source becomes a file that the host compiler alone can finish.

  $ cat > a.cu <<'EOF'
  > #include <stdio.h>
  > __device__ int base = 40;
  > __global__ void k() { printf("\"%d\" \\ \303\251\n", base + (int)blockDim.x); }
  > int main() { k<<<1, 1>>>(); return cudaDeviceSynchronize(); }
  > EOF
  $ warpcc -cuda a.cu && ls
  a.cu
  a.cu.cpp.ii
  $ g++ -g -O2 a.cu.cpp.ii -L"$(warpcc --print-toolkit)/lib64" -lcudart -o app && ./app
  "41" \\ \xc3\xa9 (esc)

It replaces an older output, and keeps debug information and relocatable device code.

  $ warpcc -cuda -g -G -rdc=true a.cu && g++ -c a.cu.cpp.ii && g++ -g -c a.cu.cpp.ii -o a.o && warpcc a.o -o app && ./app
  "41" \\ \xc3\xa9 (esc)

It neither overwrites a source nor takes one in another language.

  $ touch main.cpp && warpcc -cuda -o main.cpp a.cu
  warpcc: error: output 'main.cpp' would overwrite a source file
  help: is the name after -o missing?
  [1]
  $ warpcc -cuda main.cpp
  warpcc: error: -cuda takes CUDA sources, but 'main.cpp' is not one
  help: -x cu makes it one
  [1]
