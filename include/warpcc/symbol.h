/* symbol.h: gives a function the symbol of another. Some systems start the symbols of C with an underscore. */
#ifndef WARPCC_SYMBOL_H
#define WARPCC_SYMBOL_H

#define WARPCC_QUOTE(text) #text
#define WARPCC_QUOTE_EXPANDED(text) WARPCC_QUOTE(text)
#define WARPCC_SYMBOL(name) __asm__(WARPCC_QUOTE_EXPANDED(__USER_LABEL_PREFIX__) name)

#endif
