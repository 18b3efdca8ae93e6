  $ cat > app.cu <<'EOF'
  > #include <cutil_inline.h>
  > __global__ void fill(int *array) { cutilBankChecker(array, threadIdx.x) = MAX(1, 2) * CUT_BANK_CHECKER("ab", 1); }
  > __global__ void stop() { __trap(); }
  > #define CASE(name, ...) if (cutCheckCmdLineFlag(argc, (const char **)argv, name)) { __VA_ARGS__ }
  > int main(int argc, char **argv)
  > {
  >     CASE("good", int *array;
  >         CUDA_SAFE_CALL(cudaMallocManaged(&array, 64)) fill<<<1, 2>>>(array); CUT_CHECK_ERROR("a")
  >         cutilCheckMsgAndSync("b"); cutilSafeCall(cutilDeviceSynchronize()); CUDA_SAFE_THREAD_SYNC();
  >         CUT_CONDITION(array) CUT_SAFE_MALLOC(array) cutilCheckError(CUTTrue); cufftSafeCall(CUFFT_SUCCESS);
  >         int offset = 5; cutilDrvAlignOffset(offset, 4);
  >         printf("%d %d %d %d\n", array[1], offset, cutGetMaxGflopsDeviceId(), cutilCudaCapabilities(1, 3));
  >         cutilSafeCall(cutilDeviceReset());)
  >     CASE("init", CUT_DEVICE_INIT(argc, argv))
  >     CASE("choose", printf("%d\n", cutilChooseCudaDevice(argc, argv));)
  >     CASE("capability", return !cutilCudaCapabilities(99, 1, argc, argv);)
  >     CASE("1", CUDA_SAFE_CALL(cudaSetDevice(9)))
  >     CASE("2", cutilSafeCall(cudaSetDevice(9));)
  >     CASE("3", fill<<<1, 2000>>>(0); cutilCheckMsg("launch");)
  >     CASE("4", stop<<<1, 1>>>(); CUT_CHECK_ERROR("kernel"))
  >     CASE("5", CUT_SAFE_CALL(CUTFalse))
  >     CASE("6", cutilCheckError(CUTFalse);)
  >     CASE("7", CUT_SAFE_MALLOC(calloc(-1, 2)))
  >     CASE("8", cutilSafeMalloc(getenv("UNSET"));)
  >     CASE("9", CUT_CONDITION(argc < 0))
  >     CASE("10", cutilCondition(argc < 0);)
  >     CASE("11", CUFFT_SAFE_CALL(CUFFT_INVALID_SIZE))
  >     CASE("12", cutilDrvSafeCall(CUDA_ERROR_NOT_FOUND);)
  >     CUT_EXIT(argc, argv)
  > }
  > EOF
  $ warpcc app.cu -lcutil -o app
  $ ./app -good -noprompt
  196 8 0 1

A failed check says where, what and why, and ends the program.

  $ for n in $(seq 12); do ./app -$n 2> said; echo "$? $(tail -n1 said)"; done
  1 app.cu:17: error: cudaSetDevice(9): invalid device ordinal
  1 app.cu:18: error: cudaSetDevice(9): invalid device ordinal
  1 app.cu:19: error: launch: invalid argument
  1 app.cu:20: error: kernel: unspecified launch failure
  1 app.cu:21: error: CUTFalse: failed
  1 app.cu:22: error: CUTFalse: failed
  1 app.cu:23: error: calloc(-1, 2): out of memory
  1 app.cu:24: error: getenv("UNSET"): out of memory
  1 app.cu:25: error: argc < 0: does not hold
  1 app.cu:26: error: argc < 0: does not hold
  1 app.cu:27: error: CUFFT_INVALID_SIZE: failed with status 8
  1 app.cu:28: error: CUDA_ERROR_NOT_FOUND: failed with status 500

Choosing a device:

  $ ./app -init -noprompt
  Using device 0: * (glob)
  $ ./app -init -quiet -device=0 -choose -noprompt
  0
  $ ./app -choose -device=3
  *: error: cannot use the device that -device names: invalid device ordinal (glob)
  [1]
  $ ./app -init -device=x
  cutil: -device takes an int, not 'x'
  [1]
  $ ./app -capability
  cutil: the device has compute capability 8.0, and this program needs 99.1
  [1]

The prompt takes a line from a terminal, and nothing from a script's input.

  $ echo untouched | { ./app; cat; }
  
  Press ENTER to exit...
  untouched
  $ printf 'first\nsecond\n' | script -qc './app > /dev/null; read -r line; echo "left $line"' /dev/null | grep -o 'left [a-z]*'
  left second
