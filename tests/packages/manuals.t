The man page is well formed, and names every option that --help does.

  $ groff -man -ww -Tascii -P-cbou "$BUILD/share/man/man1/warpcc.1" > page
  $ names() { grep -oE -- '(^| )--?[A-Za-z][-A-Za-z0-9_+]*' | tr -d ' ' | sort -u; }
  $ warpcc --help | grep '^  -' | cut -c 1-39 | sed 's/[^ ]*$//' | names > helped; names < page | comm -23 helped -; test "$(wc -l < helped)" -gt 200
  $ grep -A 1 -- '-G, --' page | sed 's/^ *//'
  -G, --device-debug
  debug information for device code, which is then not optimised

What bash completes, given the words of a line.

  $ mkdir 'some folder'; touch input.cu
  $ complete() {
  >     bash -c '. "$BUILD/share/bash-completion/completions/warpcc"; COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
  >         _warpcc warpcc "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"; (IFS=,; echo "${COMPREPLY[*]}")' - warpcc "$@"
  > }
  $ complete in; complete init m; complete -g --device-de; complete --cudart = s; complete -I so; complete -c in
  init,input.cu
  make,meson
  --device-debug
  static,shared
  some folder
  input.cu

And what zsh does, in a terminal of its own.

  $ cat > type.zsh <<'END'
  > zmodload zsh/zpty; zpty shell zsh -f -i
  > zpty -w shell "fpath=(${(q)BUILD}/share/zsh/site-functions \$fpath); autoload compinit; compinit -D -u; warpcc() { print -r ran\$((1 + 1)) \$* end }"
  > for line; do zpty -w shell "warpcc $line"$'\t'; zpty -r shell text '*ran2 * end*'; print -r -- ${${text##*ran2 }%% end*}; done
  > END
  $ TERM=dumb timeout 30 zsh -f type.zsh --device-de --cudart=sh doc 'init mes' '-c inp'
  --device-debug
  --cudart=shared
  doctor
  init meson
  -c input.cu
