#include "harness.h"

static unsigned char *bytes;
static unsigned width, height;

static bool load_grey(const char *path)
{
    cutFree(bytes);
    bytes = NULL;
    return cutLoadPGMub(path, &bytes, &width, &height);
}

static void test_headers(void)
{
    CHECK(load_grey(FILE_OF("P5 2 1 255 \0\xff")) && width == 2 && height == 1 && HOLDS(bytes, unsigned char, 0, 255));
    CHECK(load_grey(FILE_OF("P5\n# one\n1 # two\n2\n255\n# ")) && height == 2 && HOLDS(bytes, char, '#', ' '));
    CHECK(load_grey(FILE_OF("P5\r\n# one\r\n2 1\r\n255\r\n\n\r")) && HOLDS(bytes, char, '\n', '\r'));
    CHECK(load_grey(FILE_OF("P5\r2 1\r255\r\nx")) && HOLDS(bytes, char, '\n', 'x'));
    CHECK(load_grey(FILE_OF("\xEF\xBB\xBFP2\r\n2 1\r\n255\r\n7 200\r\n")) && HOLDS(bytes, unsigned char, 7, 200));
    CHECK(load_grey(FILE_OF("P5 2 1 1000 \x03\xe8\x00\xc8")) && HOLDS(bytes, unsigned char, 255, 51));
}

static void test_bad_files(void)
{
    REFUSED(load_grey("absent"), "cannot read 'absent': No such file");
    REFUSED(load_grey(FILE_OF("")), "not a PGM or PPM");
    REFUSED(load_grey(FILE_OF("P\0 1 1 255 x")), "not a PGM or PPM");
    REFUSED(load_grey(FILE_OF("P5 1 1 255")), "damaged header");
    REFUSED(load_grey(FILE_OF("P5 -1 1 255 x")), "damaged header");
    REFUSED(load_grey(FILE_OF("P5 0 1 255 x")), "damaged header");
    REFUSED(load_grey(FILE_OF("P5 1 1 65536 xx")), "damaged header");
    REFUSED(load_grey(FILE_OF("P5 2 2 255 xyz")), "too short for an image of 2 by 2");
    REFUSED(load_grey(FILE_OF("P5 1 1 256 x")), "too short");
    REFUSED(load_grey(FILE_OF("P5 65536 65536 255 x")), "too short");
    REFUSED(load_grey(FILE_OF("P2 2 1 255 100")), "missing or not from 0 to 255");
    REFUSED(load_grey(FILE_OF("P2 1 1 9 10")), "missing or not from 0 to 9");
    REFUSED(load_grey(FILE_OF("P6 1 1 255 rgb")), "is a colour image");
    CHECK(!bytes);
}

static void test_own_array(void)
{
    unsigned char own[2] = {0}, *array = own;
    width = 2, height = 1;
    REFUSED(cutLoadPGMub(FILE_OF("P5 3 1 255 abc"), &array, &width, &height), "the array is for 2 by 1");
    CHECK(cutLoadPGMub(FILE_OF("P5 2 1 255 ab"), &array, &width, &height) && array == own &&
          HOLDS(own, char, 'a', 'b'));
}

static void test_grey(void)
{
    unsigned char levels[256];
    for (int i = 0; i < 256; i++)
        levels[i] = i;
    float *reals = NULL;
    CHECK(cutSavePGMub("a", levels, 16, 16) && cutLoadPGMf("a", &reals, &width, &height));
    CHECK(reals[0] == 0 && reals[51] == 0.2F && reals[255] == 1);
    CHECK(cutSavePGMf("b", reals, 16, 16) && load_grey("b") && memcmp(bytes, levels, sizeof levels) == 0);
    CHECK(cutSavePGMf("b", (float[]){-1, 0.5F, 2}, 3, 1) && FILE_IS("b", "P5\n3\n1\n255\n\0\x7f\xff"));

    unsigned short *shorts = NULL;
    CHECK(cutSavePGMs("a", (unsigned short[]){1, 258}, 2, 1) && FILE_IS("a", "P5\n2\n1\n65535\n\0\1\1\2"));
    CHECK(cutLoadPGMs("a", &shorts, &width, &height) && HOLDS(shorts, unsigned short, 1, 258));

    unsigned *words = NULL;
    CHECK(cutSavePGMi("a", (unsigned[]){1, 255}, 1, 2) && FILE_IS("a", "P5\n1\n2\n255\n\1\xff"));
    REFUSED(cutSavePGMi("a", (unsigned[]){65536}, 1, 1), "PGM goes up to 65535");
    REFUSED(cutSavePGMub("a", levels, 0, 1), "no pixels");
    CHECK(cutLoadPGMi("a", &words, &width, &height) && HOLDS(words, unsigned, 1, 255));
    REFUSED(cutSavePGMub("absent/a", levels, 1, 1), "cannot write 'absent/a'");
}

static void test_colour(void)
{
    unsigned char *three = NULL, *four = (unsigned char *)"never set";
    CHECK(cutSavePPM4ub("a", (const unsigned char *)"rgbaRGBA", 2, 1) && FILE_IS("a", "P6\n2\n1\n255\nrgbRGB"));
    CHECK(cutLoadPPMub("a", &three, &width, &height) && memcmp(three, "rgbRGB", 6) == 0);
    CHECK(cutSavePPMub("b", three, 1, 2) && cutLoadPPM4ub("b", &four, &width, &height) && height == 2);
    CHECK(memcmp(four, "rgb\0RGB\0", 8) == 0);
    CHECK(cutLoadPPM4ub(FILE_OF("P5 2 1 255 xy"), &four, &width, &height) && memcmp(four, "xxx\0yyy\0", 8) == 0);
}

void run_tests(void)
{
    test_headers();
    test_bad_files();
    test_own_array();
    test_grey();
    test_colour();
}
