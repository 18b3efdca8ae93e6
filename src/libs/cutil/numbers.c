/* numbers.c: numbers as text. Toolkits such as Qt set a locale, which may have a decimal comma. */
#include "libs/cutil/common.h"

#include <errno.h>
#include <float.h>
#include <limits.h>
#include <locale.h>
#include <math.h>
#include <pthread.h>

const TypeFacts warpcc_cut_types[] = {
    [TYPE_UCHAR] = {"a byte", sizeof(char), 0, UCHAR_MAX, 3},
    [TYPE_USHORT] = {"an unsigned short", sizeof(short), 0, USHRT_MAX, 5},
    [TYPE_INT] = {"an int", sizeof(int), INT_MIN, INT_MAX, 10},
    [TYPE_UINT] = {"an unsigned int", sizeof(int), 0, UINT_MAX, 10},
    [TYPE_FLOAT] = {"a float", sizeof(float), .digits = FLT_DECIMAL_DIG},
    [TYPE_DOUBLE] = {"a double", sizeof(double), .digits = DBL_DECIMAL_DIG},
};

static locale_t c_locale;

static void create_c_locale(void) { c_locale = newlocale(LC_ALL_MASK, "C", NULL); }

/* Returns the locale that this thread had. */
static locale_t use_c_locale(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, create_c_locale);
    return uselocale(c_locale);
}

const char *warpcc_cut_parse(Type type, const char *text, double *value)
{
    char *end = NULL;
    bool fits;
    if (type == TYPE_FLOAT || type == TYPE_DOUBLE) {
        locale_t previous = use_c_locale();
        errno = 0;
        *value = type == TYPE_FLOAT ? strtof(text, &end) : strtod(text, &end);
        fits = errno != ERANGE || !isinf(*value);
        uselocale(previous);
    } else {
        *value = (double)strtoll(text, &end, 10);
        fits = *value >= warpcc_cut_types[type].least && *value <= warpcc_cut_types[type].greatest;
    }
    return fits && end != text ? end : NULL;
}

void warpcc_cut_print(FILE *file, Type type, double value)
{
    locale_t previous = use_c_locale();
    fprintf(file, "%.*g", warpcc_cut_types[type].digits, value);
    uselocale(previous);
}
