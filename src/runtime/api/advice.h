/* advice.h: hints about managed memory. That is always where it is needed, so they are only kept to be read back. */
#ifndef WARPCC_RUNTIME_ADVICE_H
#define WARPCC_RUNTIME_ADVICE_H

#include "runtime/memory/ranges.h"

void advice_forget(const Range *range);

#endif
