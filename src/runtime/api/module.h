/* module.h: the loading and unloading of modules. */
#ifndef WARPCC_RUNTIME_MODULE_H
#define WARPCC_RUNTIME_MODULE_H

/* Called before each launch. */
void module_watch_for_exit(void);

#endif
