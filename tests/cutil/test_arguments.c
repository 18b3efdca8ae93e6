#include "harness.h"

static const char *argv[] = {"-program",    "plain",         "-flag",          "--long", "-n=1",
                             "--n=-12",     "-x=2.5e1",      "-bad=12x",       "-none=", "---odd",
                             "-text=a b=c", "-list=a,,bc,d", "-big=2147483648"};
#define ARGUMENTS sizeof argv / sizeof *argv, argv

static void test_flags(void)
{
    CHECK(cutCheckCmdLineFlag(ARGUMENTS, "flag") && cutCheckCmdLineFlag(ARGUMENTS, "long"));
    CHECK(cutCheckCmdLineFlag(ARGUMENTS, "n"));
    const char *absent[] = {"program", "plain", "fla", "flags", "FLAG", "odd"};
    for (size_t i = 0; i < sizeof absent / sizeof *absent; i++)
        CHECK(!cutCheckCmdLineFlag(ARGUMENTS, absent[i]));
    CHECK(!cutCheckCmdLineFlag(0, NULL, "flag"));
}

static void test_numbers(void)
{
    int whole = 0;
    CHECK(cutGetCmdLineArgumenti(ARGUMENTS, "n", &whole) && whole == -12);
    CHECK(!cutGetCmdLineArgumenti(ARGUMENTS, "absent", &whole));
    REFUSED(cutGetCmdLineArgumenti(ARGUMENTS, "bad", &whole), "-bad takes an int, not '12x'");
    REFUSED(cutGetCmdLineArgumenti(ARGUMENTS, "big", &whole), "not '2147483648'");
    REFUSED(cutGetCmdLineArgumenti(ARGUMENTS, "none", &whole), "not ''");
    REFUSED(cutGetCmdLineArgumenti(ARGUMENTS, "flag", &whole), "-flag needs a value");
    CHECK(whole == -12);

    float real = 0;
    CHECK(cutGetCmdLineArgumentf(ARGUMENTS, "x", &real) && real == 25);
    REFUSED(cutGetCmdLineArgumentf(ARGUMENTS, "text", &real), "takes a float");
}

static void test_texts(void)
{
    char *text = NULL;
    CHECK(cutGetCmdLineArgumentstr(ARGUMENTS, "text", &text) && strcmp(text, "a b=c") == 0);
    cutFree(text);
    CHECK(!cutGetCmdLineArgumentstr(ARGUMENTS, "absent", &text) && !text);

    char *list[3];
    unsigned count = 0;
    CHECK(cutGetCmdLineArgumentListstr(ARGUMENTS, "list", list, &count) && count == 3);
    CHECK(strcmp(list[0], "a") == 0 && strcmp(list[1], "bc") == 0 && strcmp(list[2], "d") == 0);
    CHECK(!cutGetCmdLineArgumentListstr(ARGUMENTS, "absent", list, &count) && count == 0);
}

void run_tests(void)
{
    test_flags();
    test_numbers();
    test_texts();
}
