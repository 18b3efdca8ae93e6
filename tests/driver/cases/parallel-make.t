Sixteen commands at once in one folder, with one source and so the same names for their own files. Each gets its own
result, and those that all write to one name leave one whole file.

  $ echo 'int NAME;' > a.c; mkdir temporary; export TMPDIR=$PWD/temporary
  $ printf '%%.a:; warpcc -lib a.c -DNAME=v$* -MD -MF same.d -o $@\n' > Makefile
  $ make -s -j16 $(seq -f %g.a 16)
  $ for n in $(seq 16); do nm $n.a | grep -q " v$n$" && rm $n.a; done
  $ grep -c : same.d; find . -mindepth 1 | sort
  1
  ./Makefile
  ./a.c
  ./same.d
  ./temporary
