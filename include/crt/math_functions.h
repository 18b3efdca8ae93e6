/* crt/math_functions.h: where newer toolkits keep that header. Editors add this name to programs. */
#include "../math_functions.h"
