/* numbers.c: numbers as text. Toolkits such as Qt set a locale, which may have a decimal comma. */
#include "libs/cutil/common.h"
#include "libs/cutil/system.h"

#include <errno.h>
#include <float.h>
#include <limits.h>
#include <math.h>

const TypeFacts warpcc_cut_types[] = {
    [TYPE_UCHAR] = {"a byte", sizeof(char), 0, UCHAR_MAX, 3},
    [TYPE_USHORT] = {"an unsigned short", sizeof(short), 0, USHRT_MAX, 5},
    [TYPE_INT] = {"an int", sizeof(int), INT_MIN, INT_MAX, 10},
    [TYPE_UINT] = {"an unsigned int", sizeof(int), 0, UINT_MAX, 10},
    [TYPE_FLOAT] = {"a float", sizeof(float), .digits = FLT_DECIMAL_DIG},
    [TYPE_DOUBLE] = {"a double", sizeof(double), .digits = DBL_DECIMAL_DIG},
};

const char *warpcc_cut_parse(Type type, const char *text, double *value)
{
    char *end = NULL;
    bool fits;
    if (type == TYPE_FLOAT || type == TYPE_DOUBLE) {
        errno = 0;
        *value = warpcc_cut_read_real(text, &end, type == TYPE_FLOAT);
        fits = errno != ERANGE || !isinf(*value);
    } else {
        *value = (double)strtoll(text, &end, 10);
        fits = *value >= warpcc_cut_types[type].least && *value <= warpcc_cut_types[type].greatest;
    }
    return fits && end != text ? end : NULL;
}

void warpcc_cut_print(FILE *file, Type type, double value)
{
    warpcc_cut_write_real(file, warpcc_cut_types[type].digits, value);
}
