A Makefile in the manner of NVIDIA's samples, untouched, with g++ as its linker.

  $ . "$TESTDIR/enter-project.sh"
  $ sed 's/^    /\t/' > Makefile <<'EOF'
  > CUDA_PATH ?= /usr/local/cuda
  > GENCODE = $(foreach sm,50 70 90,-gencode arch=compute_$(sm),code=sm_$(sm))
  > app: main.o sum.o
  >     g++ $^ "-L$(CUDA_PATH)/lib64" -lcuda -lcudart -o $@
  > main.o: main.cpp
  >     g++ "-I$(CUDA_PATH)/include" -c $<
  > %.o: %.cu
  >     nvcc -ccbin g++ -m64 --threads 0 --std=c++11 $(GENCODE) -Iinclude -MMD -MP -c $< -o $@
  > -include sum.d
  > EOF
  $ eval "$(warpcc env)"
  $ make -s && ./app && make -q
  total 30: cudaSuccess
  $ change_header
  $ make -s && ./app
  total 50: cudaSuccess
