  $ echo 'int main() { return 0; }' > good.cpp; echo 'int broken(' > bad.cpp; echo 'void f(); int main() { f(); }' > unlinked.cpp

No output replaces an input, under any name, or a source that took the place of a forgotten name.

  $ ln -s good.cpp alias
  $ warpcc good.cpp -o ./good.cpp
  warpcc: error: output './good.cpp' would overwrite input 'good.cpp'
  [1]
  $ warpcc -E good.cpp -o alias
  warpcc: error: output 'alias' would overwrite input 'good.cpp'
  [1]
  $ warpcc -c good.cpp -MD -MF good.cpp
  warpcc: error: output 'good.cpp' would overwrite input 'good.cpp'
  [1]
  $ warpcc -o bad.cpp good.cpp
  warpcc: error: output 'bad.cpp' would overwrite a source file
  help: is the name after -o missing?
  [1]
  $ echo -c > flags; warpcc good.cpp -optf flags -o flags; warpcc good.cpp -include flags -o ./flags; rm flags
  warpcc: error: output 'flags' would overwrite input 'flags'
  warpcc: error: output './flags' would overwrite input 'flags'
  $ echo kept > good.o; plan good.cpp ./good.o --keep | grep -e ' -c '; rm good.o
  g++ -c -x c++ good.cpp -o good-2.o
  $ warpcc good.cpp -o .
  warpcc: error: output '.' is a folder
  [1]
  $ warpcc good.cpp -o missing/app
  warpcc: error: cannot write 'missing/app': No such file or directory
  [1]
  $ rm alias

A failed build leaves nothing new, here or among the temporary files, and an older output stays whole.

  $ mkdir temporary; export TMPDIR=$PWD/temporary
  $ echo older > app
  $ warpcc unlinked.cpp -o app 2> /dev/null
  [1]
  $ warpcc -c -MD good.cpp bad.cpp 2> /dev/null
  [1]
  $ cat app; find . -mindepth 1 | sort
  older
  ./app
  ./bad.cpp
  ./good.cpp
  ./temporary
  ./unlinked.cpp

Nor does one that is interrupted while a tool has written half of its output.

  $ cat > slow++ <<'EOF'
  > #!/bin/sh
  > for output; do :; done
  > echo half > "$output"; kill -TERM $PPID; exec sleep 60
  > EOF
  $ chmod +x slow++
  $ sh -c 'warpcc -c good.cpp -ccbin ./slow++; echo "status $?"' 2> /dev/null
  status 143
  $ sh -c 'warpcc good.cpp --keep -ccbin ./slow++; echo "status $?"' 2> /dev/null
  status 143

Ctrl-C reaches the tools too. They end without a word from the driver, which ends by the same signal.

  $ printf '#!/bin/sh\nfor output; do :; done; echo half > "$output"; kill -INT 0\n' > slow++
  $ python3 -c 'import subprocess, sys; print(subprocess.call(sys.argv[1:], start_new_session=True))' \
  >     env --default-signal warpcc good.cpp -o app -ccbin ./slow++
  -2
  $ rm slow++; find . -mindepth 1 | sort
  ./app
  ./bad.cpp
  ./good.cpp
  ./temporary
  ./unlinked.cpp

A device is written to, not replaced.

  $ mkfifo pipe; warpcc -E good.cpp -o pipe & grep main pipe; wait; test -p pipe
  int main() { return 0; }

So is a name for an open file, wherever that leads.

  $ warpcc -MM good.cpp -MF /dev/fd/3 3> rule; cat rule
  good.o : good.cpp

-clean removes what the same command made.

  $ warpcc -c -MD good.cpp; ls good.*
  good.cpp
  good.d
  good.o
  $ warpcc -c -MD good.cpp -clean; ls good.*
  good.cpp
