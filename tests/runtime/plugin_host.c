/* usage: plugin_host PLUGIN
 * Work in flight survives dlclose, again and again. */
#include <dlfcn.h>
#include <stdio.h>
#include <unistd.h>

int main(int argc, char **argv)
{
    enum { BLOCKS = 8, MOST_WAITS = 10000 };
    _Atomic int count = 0;
    for (int round = 1; round <= 3; round++) {
        void *plugin = argc == 2 ? dlopen(argv[1], RTLD_NOW) : NULL;
        if (!plugin) {
            fprintf(stderr, "cannot load the plug-in: %s\n", dlerror());
            return 1;
        }
        ((void (*)(int, void *))dlsym(plugin, "plugin_count"))(BLOCKS, (void *)&count);
        dlclose(plugin);
        for (int i = 0; i < MOST_WAITS && count < round * BLOCKS; i++)
            usleep(1000);
    }
    return count != 3 * BLOCKS;
}
