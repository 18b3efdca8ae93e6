/* crt/device_functions.h: where newer toolkits keep that header. Editors add this name to programs. */
#include "../device_functions.h"
