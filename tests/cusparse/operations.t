  $ warpcc "$TESTDIR/operations.cu" -lcusparse -run

A function that is missing fails to build, by name.

  $ printf '#include <cusparse_v2.h>\nint main() { cusparseSpGEMM_createDescr(0); }\n' > missing.cpp
  $ warpcc missing.cpp -lcusparse 2>&1 | grep -c 'error.*cusparseSpGEMM_createDescr'
  1
