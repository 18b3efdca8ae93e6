On a machine that can run the tests, every route for the CPU works. Nothing is left behind.

  $ mkdir 'tëmp files'; export TMPDIR="$PWD/tëmp files" WARPCC_NVCC=none
  $ warpcc doctor > report; sed -n '/^Building/,$p' report; ls -A "$TMPDIR"
  Building and running a kernel
    ok     cpu, vector engine: 100000 of 100000 results are right on warpcc CPU
    ok     cpu, thread engine: 100000 of 100000 results are right on warpcc CPU
    ok     cmake: 100000 of 100000 results are right on warpcc CPU
    ok     make: 100000 of 100000 results are right on warpcc CPU
    ok     meson: 100000 of 100000 results are right on warpcc CPU
    ok     qmake: 100000 of 100000 results are right on warpcc CPU
  
  No faults.
  $ grep -c "ok     cmake $(cmake --version | awk '{ print $3; exit }') (/usr/bin/cmake)" report
  1

  $ warpcc doctor --yaml
  warpcc: error: unexpected argument '--yaml'
  help: write warpcc doctor [--json] [cpu|gpu|cmake|make|meson|qmake|vs]...
  [1]
