# shellcheck shell=sh
# Sourced by a transcript: keeps compiler caches to this folder, and sccache to a server of the test's own, on a port
# that was free.
SCCACHE_SERVER_PORT=$(python3 -c 'import socket; print(socket.create_server(("127.0.0.1", 0)).getsockname()[1])')
export SCCACHE_SERVER_PORT SCCACHE_IDLE_TIMEOUT=120 HOME="$PWD" SCCACHE_DIR="$PWD/sccache" CCACHE_DIR="$PWD/ccache"

# Debian 12's sccache listens for its server's greeting only after starting it. On a busy machine that can be too late.
for _ in 1 2 3 4 5; do
    sccache --start-server >/dev/null 2>&1 && break
done
