# shellcheck shell=sh
# For transcripts: $toolkit is the toolkit for Windows, and `run` runs a program with its DLLs on the path.
toolkit=$(warpcc --print-toolkit)/targets/windows
llvm=$(dirname "$(warpcc --dryrun -c x.cu 2>&1 | grep -m1 -o '/[^ ]*/clang')")
export toolkit llvm
# Wine 8 may complain of its own sockets if a thread is starting while its process exits.
run() { WINEPATH="$toolkit/bin" wine "$@" 2>&1 | tr -d '\r' | sed '/^wine client error:/d'; }
