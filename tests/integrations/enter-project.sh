# shellcheck shell=sh
# Sourced by a transcript: goes to a copy of project/, in a folder whose name needs care.
cp -R "$TESTDIR/project" 'mon prøjet' && cd 'mon prøjet' || exit

# Changes the header that only device code reads. The wait is for tools that compare times to the second.
change_header() { sleep 1 && echo '#define FACTOR 5' > include/factor.h; }

# Keeps compiler caches to this folder, and sccache to a server of the test's own, on a port that was free.
use_own_caches() {
    SCCACHE_SERVER_PORT=$(python3 -c 'import socket; print(socket.create_server(("127.0.0.1", 0)).getsockname()[1])')
    export SCCACHE_SERVER_PORT SCCACHE_IDLE_TIMEOUT=60 HOME="$PWD" SCCACHE_DIR="$PWD/sccache" CCACHE_DIR="$PWD/ccache"
}
