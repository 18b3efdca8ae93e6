Names stay text: those of the source, a header, the output, the folder for temporary files, and the rule for Make.

  $ odd="it's \"é\" 中 \$(touch ran) \`touch ran\` & *;"; long=$(printf 'é%.0s' $(seq 125))
  $ mkdir "$odd" "${odd%;}"; export TMPDIR="$PWD/${odd%;}"

The source has a byte order mark, CRLF, a zero byte, and text in Latin-1, GBK and Shift JIS, whose characters may end
with the byte of a backslash. A launch with spaces makes the driver repair a copy.

  $ printf '// \326\320\316\304 \201\\\nconst int gbk = 1;\n// \225\\\nconst int jis = 2;\n' > "$odd/text.h"
  $ printf '// \344\270\255\\\nthis line is part of a comment in UTF-8\n' >> "$odd/text.h"
  $ { printf '\357\273\277#include <text.h> /* caf\351 */\r\n\0\r\n'
  >   printf '__global__ void k() { printf("%%s %%d %%d %%zu\\n", __FILE__, gbk, jis, sizeof "\351"); } // \351\r\n'
  >   printf 'int main() { k << <1, 1 >> >(); return cudaDeviceSynchronize(); }\r\n'; } > "$odd.cu"
  $ ln -s "$odd" headers
  $ warpcc "$odd.cu" -Iheaders -Werror all-warnings -Xcompiler -Wno-null-character -MMD -MF rule -o "$odd.app" -run
  it's "é" 中 $(touch ran) `touch ran` & *;.cu 1 2 2
  $ cat rule
  it's\ "é"\ 中\ $$(touch\ ran)\ `touch\ ran`\ &\ *;.o : it's\ "é"\ 中\ $$(touch\ ran)\ `touch\ ran`\ &\ *;.cu \
      headers/text.h
  $ echo 'int main() { return 0; }' > "$long.c"; warpcc "$long.c" -o "$long.app" -run
  $ ls -A "$TMPDIR"; test ! -e ran

UTF-16 and UTF-32 are refused by name, with or without a byte order mark.

  $ for encoding in UTF-16 UTF-16LE UTF-16BE UTF-32 UTF-32BE; do
  >     echo 'int x;' | iconv -t $encoding > wide.cpp; warpcc -c wide.cpp 2>&1 | grep -v 'help: save it as UTF-8'
  > done
  warpcc: error: 'wide.cpp' is saved as UTF-16LE, which is not supported
  warpcc: error: 'wide.cpp' is saved as UTF-16LE, which is not supported
  warpcc: error: 'wide.cpp' is saved as UTF-16BE, which is not supported
  warpcc: error: 'wide.cpp' is saved as UTF-32LE, which is not supported
  warpcc: error: 'wide.cpp' is saved as UTF-32BE, which is not supported
