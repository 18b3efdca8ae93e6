/* view.h: the module's WarpccView, which exists under -G. */
#ifndef WARPCC_VIEW_H
#define WARPCC_VIEW_H

#include "kernel/compilation.h"

/* A null pointer without -G. Not to be asked for until pass_copies has run, which would give each device one. */
Value view_address(Compilation *c);
/* Where the target keeps the field that this compiler keeps at `offset`. */
uint64_t view_offset(const Compilation *c, size_t offset);
/* Before and after the device code is appended to the host's. */
void view_mark_code_start(Compilation *c);
void view_mark_code_end(Compilation *c);

#endif
