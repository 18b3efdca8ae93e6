/* template.h: the files in integrations/templates. In one that ends in .in, each @NAME@ stands for a fact about this
 * machine, written as that file's language needs it. */
#ifndef WARPCC_DRIVER_INIT_TEMPLATE_H
#define WARPCC_DRIVER_INIT_TEMPLATE_H

#include "driver/init/project.h"

/* `kind` may be NULL if the template is the same for all. */
const char *template_text(const char *name, const ProjectKind *kind);
/* Without the .in. */
const char *template_file_name(const char *name);

#endif
