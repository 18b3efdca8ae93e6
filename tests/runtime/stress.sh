#!/bin/sh
# usage: stress.sh FOLDER
#
# Runs the runtime's tests in FOLDER under each sanitizer, on one core and with many workers, and then a million steps.
set -eu
cd "$1"
# The runtime handles faults itself, and never returns from that handler. Programs end with workers still alive.
export ASAN_OPTIONS=handle_segv=0:allocator_may_return_null=1
export TSAN_OPTIONS=handle_segv=0:report_signal_unsafe=0:halt_on_error=1:atexit_sleep_ms=0

run() {
    echo "$*"
    env "$@" 2> stress.log || { tail -n 80 stress.log; exit 1; }
}

first_core=$(taskset --cpu-list --pid $$ | sed 's/.*: //; s/[-,].*//')
for sanitizer in address thread; do
    for program in ./runtime_*_"$sanitizer"; do
        run WARPCC_THREADS=3 "$program"
    done
    run taskset --cpu-list "$first_core" "./runtime_load_$sanitizer" 2
    run WARPCC_THREADS=64 "./runtime_load_$sanitizer" 2
done
run ./runtime_load 105
