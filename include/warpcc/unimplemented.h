/* unimplemented.h: marks functions that warpcc declares and does not have.
 * Headers mention them in inline functions that most programs never use, so only a call that is compiled is an error.
 */
#ifndef WARPCC_UNIMPLEMENTED_H
#define WARPCC_UNIMPLEMENTED_H

#if defined(_MSC_VER) && !defined(__clang__)
#define WARPCC_UNIMPLEMENTED(what) /* Its linker names the function. */
#else
#define WARPCC_UNIMPLEMENTED(what) __attribute__((__error__("warpcc does not have " what " yet")))
#endif

#endif
