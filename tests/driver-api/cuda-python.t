NVIDIA's Python bindings find both libraries, compile a kernel and launch it. This is skipped without them.

  $ python="$BUILD/venv/bin/python"; "$python" -c 'import cuda.bindings' 2> /dev/null || exit 80
  $ LD_LIBRARY_PATH="$(warpcc --print-toolkit)/lib64" "$python" "$TESTDIR/client.py"
  _Z5saxpyIfEvT_PKS0_PS0_ on * (glob)
  [10.0, 13.0, 16.0, 19.0]
