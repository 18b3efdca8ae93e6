/* sites.h: the table of source places that one module's checks refer to by number (see abi/warpcc_check.h). */
#ifndef WARPCC_KERNEL_SITES_H
#define WARPCC_KERNEL_SITES_H

#include "abi/warpcc_check.h"
#include "kernel/compilation.h"

typedef struct Sites Sites;

Sites *sites_create(Arena *arena, Ir *ir);
/* `facts` needs no place or name. Equal sites get one number. */
uint32_t sites_add(Sites *sites, Location where, const char *name, WarpccSite facts);
/* The same at the user's line for `instruction`. */
uint32_t sites_add_at(Sites *sites, Value instruction, const char *name, WarpccSite facts);
/* A declaration of the table, until sites_finish defines it. */
Value sites_table(Sites *sites);
/* `literals` are constant globals. */
void sites_finish(Sites *sites, const ValueList *literals);

/* Whether an instruction or function was written in CCCL or the C++ library. */
bool is_library_code(Arena *arena, Value value);
/* Whether it was written neither there nor in the toolkit's headers. */
bool is_users_code(Arena *arena, Value value);
/* What the user calls a variable or argument; "" if nothing. */
const char *user_name(Arena *arena, Value value);

#endif
