/* common.h: what the parts of cutil share. The names have a prefix, since they are linked into users' programs. */
#ifndef WARPCC_CUTIL_COMMON_H
#define WARPCC_CUTIL_COMMON_H

#include <cutil.h>

#include <stddef.h>

/* Prints a line on stderr, and returns CUTFalse. */
__attribute__((format(printf, 1, 2))) CUTBoolean warpcc_cut_fail(const char *format, ...);
/* Zeroed, with one more element to end a string. Says so if it returns NULL. */
void *warpcc_cut_allocate(size_t count, size_t size);

/* A whole file, without a byte order mark. A zero byte follows `end`; `memory` is for free. */
typedef struct {
    char *memory;
    const char *start, *end;
} Contents;

CUTBoolean warpcc_cut_read(const char *path, Contents *contents);
/* Both say why if they fail. */
FILE *warpcc_cut_create(const char *path);
CUTBoolean warpcc_cut_close(FILE *file, const char *path);

/* Skips white space, and comments from # to the end of the line. */
const char *warpcc_cut_skip_blanks(const char *at, const char *end);

/* A double holds any of these exactly. */
typedef enum { TYPE_UCHAR, TYPE_USHORT, TYPE_INT, TYPE_UINT, TYPE_FLOAT, TYPE_DOUBLE } Type;

typedef struct {
    const char *name;
    size_t size;
    double least, greatest; /* for integers */
    int digits;             /* that tell all values apart */
} TypeFacts;

extern const TypeFacts warpcc_cut_types[];

static inline double element_get(Type type, const void *array, size_t index)
{
    switch (type) {
    case TYPE_UCHAR: return ((const unsigned char *)array)[index];
    case TYPE_USHORT: return ((const unsigned short *)array)[index];
    case TYPE_INT: return ((const int *)array)[index];
    case TYPE_UINT: return ((const unsigned *)array)[index];
    case TYPE_FLOAT: return ((const float *)array)[index];
    default: return ((const double *)array)[index];
    }
}

static inline void element_set(Type type, void *array, size_t index, double value)
{
    switch (type) {
    case TYPE_UCHAR: ((unsigned char *)array)[index] = (unsigned char)value; break;
    case TYPE_USHORT: ((unsigned short *)array)[index] = (unsigned short)value; break;
    case TYPE_INT: ((int *)array)[index] = (int)value; break;
    case TYPE_UINT: ((unsigned *)array)[index] = (unsigned)value; break;
    case TYPE_FLOAT: ((float *)array)[index] = (float)value; break;
    default: ((double *)array)[index] = value;
    }
}

/* Numbers have a decimal point in any locale. Parsing returns the text after one, or NULL if `type` has no such value.
 */
const char *warpcc_cut_parse(Type type, const char *text, double *value);
void warpcc_cut_print(FILE *file, Type type, double value);

#endif
