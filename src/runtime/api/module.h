/* module.h: the loading and unloading of modules. */
#ifndef WARPCC_RUNTIME_MODULE_H
#define WARPCC_RUNTIME_MODULE_H

/* Called before any work is submitted. */
void module_note_work(void);

#endif
