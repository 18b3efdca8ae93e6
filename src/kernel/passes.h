/* passes.h: the passes of the kernel compiler, most in a file of their name. pipeline.c gives their order. */
#ifndef WARPCC_PASSES_H
#define WARPCC_PASSES_H

#include "kernel/compilation.h"

/* host/ */
void pass_read(Compilation *c);
void pass_device_link(Compilation *c);
void pass_target(Compilation *c);
void pass_device_names(Compilation *c);
void pass_constants(Compilation *c);
void pass_launches(Compilation *c);
void pass_parcel(Compilation *c);
void pass_descriptor(Compilation *c);
void pass_stubs(Compilation *c);
void pass_join(Compilation *c);
void pass_helpers(Compilation *c);
void pass_object(Compilation *c);
void pass_portable(Compilation *c); /* these three are in loadable.c */
void pass_loadable(Compilation *c);
void pass_imports(Compilation *c);

/* lower/ */
void pass_layout(Compilation *c);
void pass_retarget(Compilation *c);
void pass_child_launches(Compilation *c);
void pass_handles(Compilation *c);
void pass_builtin_variables(Compilation *c);
void pass_host_statics(Compilation *c); /* these two are in emulation.c */
void pass_host_symbols(Compilation *c);
void pass_semantics(Compilation *c);
void pass_library(Compilation *c);
void pass_lockstep(Compilation *c);
void pass_simplify(Compilation *c);
void pass_unsupported(Compilation *c);
void pass_nan(Compilation *c);
void pass_flush(Compilation *c);
void pass_order(Compilation *c);
void pass_params(Compilation *c);
void pass_head_starts(Compilation *c);
void pass_spins(Compilation *c);
void pass_shared(Compilation *c);
void pass_copies(Compilation *c);

/* debug/ */
void pass_debug_hiding(Compilation *c);
void pass_debug_names(Compilation *c); /* these two are in variables.c */
void pass_debug_variables(Compilation *c);
void pass_debug_failures(Compilation *c);
void pass_coverage(Compilation *c);
void pass_sanitizer(Compilation *c);

/* check/ */
void pass_check_host(Compilation *c);
void pass_check_names(Compilation *c); /* this and the table are in prepare.c */
void pass_check_accesses(Compilation *c);
void pass_check_table(Compilation *c);
void pass_check_quickly(Compilation *c);

/* ptx/ */
void pass_ptx(Compilation *c);   /* in inline_asm.c */
void pass_carry(Compilation *c); /* in state.c */

/* vector/ and thread/ */
void pass_vector_engine(Compilation *c);
void pass_thread_engine(Compilation *c);

#endif
