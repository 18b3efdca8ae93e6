# shellcheck shell=sh
# Sourced by a transcript: goes to a copy of project/, in a folder whose name needs care.
cp -R "$TESTDIR/project" 'mon prøjet' && cd 'mon prøjet' || exit

# Changes the header that only device code reads. The wait is for tools that compare times to the second.
change_header() { sleep 1 && echo '#define FACTOR 5' > include/factor.h; }
