#include "harness.h"

#include <float.h>
#include <limits.h>
#include <math.h>
#include <unistd.h>

static unsigned count;

/* `...` are the last arguments of the writer. */
#define CHECK_ROUND_TRIP(suffix, values, ...)                                                                          \
    do {                                                                                                               \
        __typeof__(values[0]) *copy = NULL;                                                                            \
        CHECK(cutWriteFile##suffix("the välues", values, sizeof values / sizeof *values, __VA_ARGS__));                \
        CHECK(cutReadFile##suffix("the välues", &copy, &count, false) && count == sizeof values / sizeof *values);     \
        for (unsigned i = 0; i < count; i++)                                                                           \
            CHECK(copy[i] == values[i]);                                                                               \
        cutFree(copy);                                                                                                 \
    } while (0)

static void test_round_trips(void)
{
    float floats[] = {0.1F, 1 + FLT_EPSILON, -FLT_MAX, FLT_TRUE_MIN, INFINITY};
    double doubles[] = {0.1, 1 + DBL_EPSILON, DBL_MAX, DBL_TRUE_MIN};
    int ints[] = {INT_MIN, 0, INT_MAX};
    unsigned words[] = {0, UINT_MAX};
    char characters[] = "#1 \r\n";
    unsigned char bytes[256];
    for (int i = 0; i < 256; i++)
        bytes[i] = i;
    CHECK_ROUND_TRIP(f, floats, 0.5F, false);
    CHECK_ROUND_TRIP(d, doubles, 0, false);
    CHECK_ROUND_TRIP(i, ints, false);
    CHECK_ROUND_TRIP(ui, words, false);
    CHECK_ROUND_TRIP(b, characters, false);
    CHECK_ROUND_TRIP(ub, bytes, false);
    CHECK(cutWriteFilef("a", (float[]){1, -2.5F}, 2, 0.25F, false) && FILE_IS("a", "# 0.25\n1 -2.5 \n"));
    CHECK(cutWriteFileb("a", "xy", 2, false) && FILE_IS("a", "# 0\nx y \n"));
}

static float *floats;

static bool read_floats(const char *path)
{
    cutFree(floats);
    floats = NULL;
    return cutReadFilef(path, &floats, &count, false);
}

static void test_reading(void)
{
    CHECK(read_floats(FILE_OF("\xEF\xBB\xBF# 1\r\n  2.5e+001\r\n\t-3# c\r\n4")) && count == 3);
    CHECK(floats[0] == 25 && floats[1] == -3 && floats[2] == 4);
    CHECK(read_floats(FILE_OF("")) && count == 0);

    char *text = NULL;
    CHECK(cutReadFileb(FILE_OF("ab\r\n c\r\n"), &text, &count, false) && count == 3 &&
          HOLDS(text, char, 'a', 'b', 'c'));
    CHECK(cutReadFileb(FILE_OF("# 0\r\nx   y \r\n"), &text, &count, false) && HOLDS(text, char, 'x', ' ', 'y'));

    int own[2] = {0}, *array = own;
    count = 2;
    REFUSED(cutReadFilei(FILE_OF("1 2 3"), &array, &count, false), "has 3 values, but the array is for 2");
    REFUSED(cutReadFilei(FILE_OF("1 2.5"), &array, &count, false), "'2.5' is not an int");
    CHECK(HOLDS(own, int, 0, 0));
    CHECK(cutReadFilei(FILE_OF("010 +2"), &array, &count, false) && array == own && HOLDS(own, int, 10, 2));
}

static void test_bad_files(void)
{
    REFUSED(read_floats(FILE_OF("1\r\n2,5\r\n")), "input:2: '2,5' is not a float");
    REFUSED(read_floats(FILE_OF("1e39")), "'1e39' is not a float");
    REFUSED(read_floats(FILE_OF("1 \0 2")), "input:1:");
    REFUSED(read_floats("absent"), "cannot read 'absent': No such file");
    REFUSED(read_floats(NULL), "the path is NULL");
    REFUSED(read_floats("."), "not a regular file");
    CHECK(truncate("input", (1 << 30) + 1) == 0);
    REFUSED(read_floats("input"), "larger than 1 GiB");
    CHECK(!floats);

    unsigned *words = NULL;
    REFUSED(cutReadFileui(FILE_OF("-1"), &words, &count, false), "not an unsigned int");
    REFUSED(cutReadFileui(FILE_OF("4294967296"), &words, &count, false), "not an unsigned int");
    REFUSED(cutWriteFilei("absent/a", (int[]){1}, 1, false), "cannot write 'absent/a'");
    REFUSED(cutWriteFilei("/dev/full", (int[]){1}, 1, false), "No space left");
}

void run_tests(void)
{
    test_round_trips();
    test_reading();
    test_bad_files();
}
