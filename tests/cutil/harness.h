/* harness.h: a test defines run_tests, which runs in an empty folder with stderr recorded. */
#ifndef WARPCC_TESTS_CUTIL_HARNESS_H
#define WARPCC_TESTS_CUTIL_HARNESS_H

#include <cutil.h>

#include <string.h>

void run_tests(void);

#define CHECK(...) check((__VA_ARGS__), "", #__VA_ARGS__, __FILE__, __LINE__)
/* The call returns false, and its message holds `text`. */
#define REFUSED(call, text) check(!(call), text, #call, __FILE__, __LINE__)
/* Whether `array` starts with the values that follow. */
#define HOLDS(array, Element, ...) (memcmp(array, (Element[]){__VA_ARGS__}, sizeof((Element[]){__VA_ARGS__})) == 0)
/* Writes a string literal, which may hold zero bytes, to a file. Returns its name. */
#define FILE_OF(literal) write_file("input", literal, sizeof(literal) - 1)
#define FILE_IS(path, literal) file_is(path, literal, sizeof(literal) - 1)

/* Ends the test unless `holds`, and what was said since the last check holds `message`, or like it is empty. */
void check(bool holds, const char *message, const char *code, const char *file, int line);
const char *write_file(const char *path, const char *bytes, size_t size);
bool file_is(const char *path, const char *bytes, size_t size);

#endif
