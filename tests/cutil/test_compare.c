#include "harness.h"

#include <limits.h>
#include <math.h>

static void test_floats(void)
{
    const float a[] = {0, INFINITY, 1, 2, NAN}, b[] = {-0.F, INFINITY, 1.5F, 1, NAN};
    CHECK(cutComparef(a, b, 0) && cutComparef(a, b, 2) && !cutComparef(a, b, 3));
    CHECK(cutComparefe(a, b, 3, 0.5F) && !cutComparefe(a, b, 3, 0.49F) && !cutComparefe(a, b, 4, 0.5F));
    CHECK(!cutComparefe(a, b, 5, INFINITY));
    CHECK(cutComparefet(a, b, 4, 0.5F, 0.26F) && !cutComparefet(a, b, 4, 0.5F, 0.25F) && cutComparefet(a, b, 4, 1, 0));
}

static void test_integers(void)
{
    const int a[] = {INT_MIN, INT_MAX}, b[] = {INT_MIN, INT_MAX - 1};
    CHECK(cutComparei(a, b, 1) && !cutComparei(a, b, 2));

    const unsigned c[] = {5, 0}, d[] = {7, UINT_MAX};
    CHECK(cutCompareuit(c, d, 1, 2, 0) && !cutCompareuit(c, d, 2, 2, 0) && cutCompareuit(c, d, 2, 2, 0.6F));

    const unsigned char e[] = {9, 10, 0}, f[] = {9, 12, 255};
    CHECK(cutCompareub(e, f, 1) && !cutCompareub(e, f, 2));
    CHECK(cutCompareube(e, f, 2, 2) && !cutCompareube(e, f, 2, 1) && !cutCompareube(e, f, 3, 2));
    CHECK(cutCompareubt(e, f, 3, 2, 0.4F) && !cutCompareubt(e, f, 3, 2, 0.3F));
}

static void test_norm(void)
{
    const float a[] = {3, 4, 1}, b[] = {3, 4.5F, NAN}, small[] = {1e-5F}, large[] = {1e30F};
    CHECK(cutCompareL2fe(a, b, 2, 0.11F) && !cutCompareL2fe(a, b, 2, 0.09F) && !cutCompareL2fe(a, b, 3, 100));
    CHECK(!cutCompareL2fe(small, small, 1, 1) && cutCompareL2fe(large, large, 1, 1e-6F));
}

static void test_images(void)
{
    CHECK(cutSavePPMub("a.ppm", (unsigned char[]){1, 2, 3, 4, 5, 6}, 2, 1));
    CHECK(cutComparePPM(FILE_OF("P3 2 1 255 1 2 3 4 5 9"), "a.ppm", 3, 0, true));
    CHECK(cutComparePPM("input", "a.ppm", 2, 0.13F, true) && !cutComparePPM("input", "a.ppm", 2, 0.12F, false));
    REFUSED(cutComparePPM("input", "a.ppm", 2, 0, true), "in 1 of 8 bytes");
    REFUSED(cutComparePPM(FILE_OF("P3 1 2 255 1 2 3 4 5 6"), "a.ppm", 0, 0, false), "is 1 by 2, but 'a.ppm' is 2 by 1");
    REFUSED(cutComparePPM("a.ppm", "absent", 0, 0, false), "cannot read 'absent'");
}

void run_tests(void)
{
    test_floats();
    test_integers();
    test_norm();
    test_images();
    CHECK(cutCheckCondition(2, "x.cu", 7));
    REFUSED(cutCheckCondition(0, "x.cu", 7), "x.cu:7");
}
