/* crt/common_functions.h: where newer toolkits keep that header. Editors add this name to programs. */
#include "../common_functions.h"
