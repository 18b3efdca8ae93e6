/* crt/host_defines.h: where newer toolkits keep that header. Editors add this name to programs. */
#include "../host_defines.h"
