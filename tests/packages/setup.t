tools/setup, with stand-ins for a machine's package managers. They say what they are asked to install.

  $ mkdir -p tools/packages bin; cp "$TESTDIR/../../tools/setup" tools; export PATH="$PWD/bin:$PATH" CI=true
  $ printf 'cmake\nclang-@LLVM@ # a comment\n' > tools/packages/build.apt; cp "$TESTDIR/../../tools/packages/build.brew" tools/packages
  $ program() { printf '#!/bin/sh\n%s\n' "$2" > "bin/$1"; chmod +x "bin/$1"; }
  $ program sudo 'exec "$@"'; program apt-get 'echo "apt-get $*"'
  $ program dpkg-query 'case " $INSTALLED " in *" $4 "*) echo installed; esac'
  $ program apt-cache 'case " $OFFERED " in *" $2 "*) echo Filename: x; esac'

It takes the newest LLVM that is on offer, unless another is installed or asked for.

  $ OFFERED='llvm-19-dev llvm-22-dev' tools/setup out build
  setup: installing the Debian packages cmake clang-22
  apt-get update
  apt-get install -y --no-install-recommends cmake clang-22
  $ OFFERED=llvm-19-dev INSTALLED=cmake tools/setup out build | tail -n 1
  apt-get install -y --no-install-recommends clang-19
  $ OFFERED=llvm-22-dev INSTALLED='cmake llvm-19-dev' tools/setup out build | tail -n 1
  apt-get install -y --no-install-recommends clang-19
  $ OFFERED='llvm-19-dev llvm-22-dev' WARPCC_LLVM=19 tools/setup out build | tail -n 1
  apt-get install -y --no-install-recommends cmake clang-19
  $ OFFERED=llvm-14-dev tools/setup out build
  apt-get update
  setup: apt offers none of these releases of LLVM: 22 19
  [1]

On a Mac it uses Homebrew.

  $ program uname 'echo Darwin'; program brew '[ "$1" = list ] && exec test "$3" = cmake; echo "brew $*"'
  $ OFFERED=llvm-22-dev tools/setup out build
  setup: installing the Homebrew formulae ninja llvm@22 boost lld
  brew install ninja llvm@22 boost lld
