/* The input is given to each of cutil's readers. What one has allocated must also do as the caller's own array. */
#include "harness.h"

#include <cutil.h>

#define READ_IMAGE(suffix, Element)                                                                                    \
    do {                                                                                                               \
        Element *data = NULL;                                                                                          \
        unsigned width, height;                                                                                        \
        bool is_read = cutLoad##suffix("input", &data, &width, &height);                                               \
        assert(is_read == (data != NULL));                                                                             \
        Element *again = data;                                                                                         \
        assert(!is_read || cutLoad##suffix("input", &again, &width, &height));                                         \
        cutFree(again == data ? NULL : again);                                                                         \
        cutFree(data);                                                                                                 \
    } while (0)

#define READ_VALUES(suffix, Element)                                                                                   \
    do {                                                                                                               \
        Element *data = NULL;                                                                                          \
        unsigned count;                                                                                                \
        bool is_read = cutReadFile##suffix("input", &data, &count, false);                                             \
        assert(is_read == (data != NULL));                                                                             \
        assert(!is_read || cutReadFile##suffix("input", &data, &count, false));                                        \
        cutFree(data);                                                                                                 \
    } while (0)

void fuzz(Arena *arena, Bytes input)
{
    Parts parts = {0};
    LIST_PUSH(arena, &parts, input);
    fuzz_serve_files(parts);
    READ_IMAGE(PGMub, unsigned char);
    READ_IMAGE(PGMs, unsigned short);
    READ_IMAGE(PGMi, unsigned);
    READ_IMAGE(PGMf, float);
    READ_IMAGE(PPMub, unsigned char);
    READ_IMAGE(PPM4ub, unsigned char);
    READ_VALUES(f, float);
    READ_VALUES(d, double);
    READ_VALUES(i, int);
    READ_VALUES(ui, unsigned);
    READ_VALUES(b, char);
}
