/* cutil_inline.h: cutil's lower-case checks and its helpers for choosing a device. */
#ifndef _CUTIL_INLINE_H_
#define _CUTIL_INLINE_H_

#include <cutil_inline_drvapi.h>
#include <cutil_inline_runtime.h>

#endif
