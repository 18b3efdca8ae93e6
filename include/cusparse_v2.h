/* cusparse_v2.h: another name for cusparse.h. */
#include "cusparse.h"
