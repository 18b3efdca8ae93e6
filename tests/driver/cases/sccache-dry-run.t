Newer versions of sccache ask for this dry run, and run its one step themselves.

  $ echo 'int value = VALUE;' > a.cu
  $ warpcc -x cu -o a.o -DVALUE=7 -c a.cu --keep-dir kept --dryrun --keep 2> steps; anonymise < steps | sed 's/^PATH=.*/PATH/'
  PATH
  ROOT/nvvm/bin/warpcc-cached -D__NVCC__ -x c++ -c a.cu -o a.o --word=-x=cu --word=-DVALUE=7 --word=-c --word=a.cu
  $ step=$(tail -n 1 steps | cut -c 4-)
  $ eval "$step" && nm a.o | grep -o 'D value'
  D value

First they make sure that it is not nvcc again, and hash what it preprocesses.

  $ cached=$(warpcc --print-toolkit)/nvvm/bin/warpcc-cached
  $ echo __NVCC__ > probe.c; "$cached" -E -P probe.c
  __NVCC__
  $ "$cached" -x c++ -E -P a.cu --word=-DVALUE=7 --word=-c --word=a.cu | grep '^int value'
  int value = 7;
