#include "harness.h"

#include <sys/stat.h>
#include <unistd.h>

static bool finds(const char *name, const char *program, const char *expected)
{
    char *path = cutFindFilePath(name, program);
    bool is_expected = path && expected ? strcmp(path, expected) == 0 : path == expected;
    cutFree(path);
    return is_expected;
}

void run_tests(void)
{
    const char *folders[] = {"bin", "bin/linux", "bin/linux/release", "src", "src/app", "src/app/data", "data"};
    for (size_t i = 0; i < sizeof folders / sizeof *folders; i++)
        CHECK(mkdir(folders[i], S_IRWXU) == 0);
    write_file("here", "", 0);
    write_file("data/near", "", 0);
    write_file("src/app/data/far", "", 0);
    write_file("bin/beside", "", 0);

    CHECK(finds("here", NULL, "./here") && finds("near", "app", "./data/near"));
    CHECK(finds("far", "bin/app", "./src/app/data/far") && finds("beside", "bin/app", "bin/beside"));
    CHECK(finds("far", "other", NULL) && finds("far", NULL, NULL) && finds("data", "app", NULL));
    CHECK(finds("/dev/null", "app", "/dev/null") && finds(NULL, "app", NULL));
    CHECK(chdir("bin/linux/release") == 0 && finds("far", "./app", "./../../../src/app/data/far"));
}
