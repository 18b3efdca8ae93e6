These need disks of their own, which a user can mount in a namespace where the system allows it.

  $ unshare -rm true 2> /dev/null || exit 80
  $ echo '__global__ void k(int *p) { *p = 1; }' > a.cu; mkdir full locked temporary; export TMPDIR=$PWD/temporary
  $ cat > on-bad-disks <<'EOF'
  > mount -t tmpfs -o ro none locked
  > mount -t tmpfs -o size=64k none full
  > echo older > full/a.o; cat /dev/zero > full/filler 2> /dev/null
  > "$@" 2>&1 | sed "s|$PWD/||; s|[.]warpcc-[0-9a-f]*/||"
  > find full temporary -mindepth 1 ! -name filler ! -path full/a.o; grep -v older full/a.o; true
  > EOF
  $ try() { unshare -rm sh on-bad-disks "$@"; }

Each failure names its cause, leaves no file, and keeps the older output.

  $ try warpcc -c a.cu -o full/a.o
  warpcc: error: cannot write 'full/a.o': No space left on device
  $ try warpcc -MM -x c++ a.cu -o full/a.o
  warpcc: error: cannot write 'full/a.o': No space left on device
  $ try warpcc -c a.cu --keep --keep-dir full | grep -Eo 'No space left on device|^(full|temporary)/.*' | uniq
  No space left on device
  $ try env TMPDIR=full warpcc -c a.cu
  warpcc: error: compiling 'a.cu' failed, and the reason could not be written to 'full'
  help: is that disk full? TMPDIR chooses the folder for temporary files
  $ try warpcc -c a.cu -o locked/a.o
  warpcc: error: cannot write 'locked/a.o': Read-only file system
  $ try env TMPDIR=locked warpcc -c a.cu
  warpcc: error: cannot make a temporary folder in 'locked': Read-only file system

A read-only working folder is no obstacle.

  $ echo 'int x;' > b.c; try sh -c 'cd locked && warpcc -c ../b.c -o ../b.o'; ls *.o
  b.o
