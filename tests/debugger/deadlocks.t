Each kernel runs optimised on both engines, and built with -G. What they all print is shown once.

  $ cp "$TESTDIR/waits.cu" .; warpcc waits.cu -o fast; warpcc -G waits.cu -o debug
  $ run() {
  >     { ./fast "$1"; WARPCC_ENGINE=thread ./fast "$1"; ./debug "$1"; } 2>&1 | awk '!count[$0]++ { order[++n] = $0 }
  >         END { for (i = 1; i <= n; i++) print (count[order[i]] == 3 ? "" : "(not in all) ") order[i] }'
  > }

Lanes that can never meet.

  $ run warp_or_barrier
  waits.cu:12:9: error: deadlock in block (0,0,0) of kernel 'warp_or_barrier'
  waits.cu:12:9: note: threads wait in this warp operation for lanes that never come; the first is (0,0,0), with mask 0xffffffff
  waits.cu:14:9: note: threads wait at this barrier
  help: every lane in the mask must do the same operation, or have exited
  cudaErrorLaunchFailure
  $ run shuffle_or_vote
  waits.cu:23:16: error: deadlock in block (0,0,0) of kernel 'shuffle_or_vote'
  waits.cu:23:16: note: threads wait in this warp operation for lanes that never come; the first is (0,0,0), with mask 0xffffffff
  waits.cu:21:16: note: threads wait in this warp operation for lanes that never come; the first is (1,0,0), with mask 0xffffffff
  help: every lane in the mask must do the same operation, or have exited
  cudaErrorLaunchFailure
  $ run skip_then_barrier | grep -v 'with mask'
  waits.cu:139:9: error: deadlock in block (0,0,0) of kernel 'skip_then_barrier'
  (not in all) waits.cu:139:9: note: threads wait in this warp operation for lanes that never come
  waits.cu:140:5: note: threads wait at this barrier
  help: every lane in the mask must do the same operation, or have exited
  cudaErrorLaunchFailure
  $ run exit_then_barrier
  cudaSuccess

Spins that nothing can end. A gang that is the whole block holds its other lanes back, so none is at the barrier.

  $ run flag_set_too_late
  waits.cu:33:17: error: deadlock in block (0,0,0) of kernel 'flag_set_too_late'
  waits.cu:33:17: note: threads spin here on shared memory that no thread of the block can still change
  help: see that the thread which should end the wait gets there without waiting itself
  cudaErrorLaunchFailure
  (not in all) waits.cu:35:5: note: threads wait at this barrier
  $ run lock_never_released
  waits.cu:42:12: error: deadlock in block (0,0,0) of kernel 'lock_never_released'
  waits.cu:42:12: note: threads spin here on shared memory that no thread of the block can still change
  help: see that the thread which should end the wait gets there without waiting itself
  cudaErrorLaunchFailure
  $ run all_poll_together
  waits.cu:61:13: error: deadlock in block (0,0,0) of kernel 'all_poll_together'
  waits.cu:61:13: note: threads spin here on shared memory that no thread of the block can still change
  help: see that the thread which should end the wait gets there without waiting itself
  cudaErrorLaunchFailure
  (not in all) waits.cu:62:9: note: threads wait at this barrier

Waits that do end.

  $ for kernel in relay_from_host relay_from_stream relay_from_last_block give_up_in_time count_in_shared take_turns; do
  >     run $kernel
  > done
  cudaSuccess
  cudaSuccess
  cudaSuccess
  cudaSuccess
  cudaSuccess
  cudaSuccess

A debugger stops while the threads can still be looked at.

  $ . "$TESTDIR/debuggers.sh"
  $ printf 'run warp_or_barrier\ncuda threads\n' | in_gdb -iex "source $scripts/warpcc_gdb.py" debug | tail -n 5
  block (0,0,0)
  * (0,0,0)              running, waits.cu:12
    (1,0,0)-(15,0,0)     in a warp operation, waits.cu:12
    (16,0,0)-(31,0,0)    at a barrier, waits.cu:14
    (32,0,0)-(63,0,0)    not started
