MPI takes device pointers, as they are ordinary ones. The ranks talk through shared memory, and start over loopback.

  $ warpcc -ccbin mpicxx "$TESTDIR/mpi/ring.cu" -o ring
  $ mpirun --allow-run-as-root --oversubscribe --bind-to none --host localhost:3 -n 3 --mca plm isolated \
  >   --mca pml ob1 --mca btl self,vader --mca btl_vader_single_copy_mechanism none \
  >   --mca oob_tcp_if_include lo ./ring < /dev/null
  from the last rank 6004765143990272, from all 18014295431184384
