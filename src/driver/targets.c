#include "driver/targets.h"

#include "driver/environment.h"
#include "driver/os.h"
#include "driver/report.h"
#include "driver/toolkit.h"

#include <string.h>

#define OLDEST_MACOS "11.0"

static const System linux_system = {
    .program_name = "a.out",
    .group = {"-Wl,--start-group", "-Wl,--end-group"},
    .shared_runtime = "libwarpcc-cudart.so.1",
    .cxx_libraries = "-lstdc++ -lm",
    .libraries = "-lrt -lpthread -ldl",
};

static const System macos_system = {
    .program_name = "a.out",
    .shared_runtime = "libwarpcc-cudart.1.dylib",
    .cxx_libraries = "-lc++",
    .is_macos = true,
};

/* A program is to need no DLL of MinGW's. */
static const System mingw_system = {
    .program_name = "a.exe",
    .group = {"-Wl,--start-group", "-Wl,--end-group"},
    .shared_runtime = "cudart.lib",
    .cxx_libraries = "-lstdc++",
    .is_windows = true,
    .own_link_flags = "-static-libgcc -static-libstdc++ -l:libwinpthread.a",
};

static const System msvc_system = {
    .program_name = "a.exe",
    .shared_runtime = "cudart.lib",
    .is_windows = true,
    .is_msvc = true,
};

#define DEBIAN_MINGW(cpu) "install g++-mingw-w64-" cpu "-posix"
#define VISUAL_STUDIO                                                                                                  \
    "use Visual Studio's command prompt, or name the folders of its headers and libraries in INCLUDE and LIB"
#define DEBIAN_CROSS(cpu) "install libstdc++-12-dev-" cpu "-cross, or that of your GCC's version"
#define APPLE_SDK "name a macOS SDK in SDKROOT; on a Mac, run xcode-select --install"

static const Target targets[] = {
    {"x86_64-linux-gnu", "x86_64|x86_64-linux", &linux_system, "x86", "64", "targets/x86_64-linux/lib",
     DEBIAN_CROSS("amd64"), "qemu-x86_64 -L /usr/x86_64-linux-gnu"},
    {"i686-linux-gnu", "i386-linux-gnu|i386-linux|i686-linux", &linux_system, "x86", "32", "lib32",
     "install g++-multilib"},
    {"aarch64-linux-gnu", "aarch64-linux|arm64-linux-gnu", &linux_system, "arm", "64", "targets/aarch64-linux/lib",
     DEBIAN_CROSS("arm64"), "qemu-aarch64 -L /usr/aarch64-linux-gnu"},
    {"arm64-apple-macos", "arm64-apple-macos*|arm64-apple-darwin*|aarch64-apple-macos*|aarch64-apple-darwin*",
     &macos_system, "arm", "64", "targets/arm64-macos/lib", APPLE_SDK},
    {"x86_64-apple-macos", "x86_64-apple-macos*|x86_64-apple-darwin*", &macos_system, "x86", "64",
     "targets/x86_64-macos/lib", APPLE_SDK},
    {"x86_64-w64-mingw32", "x86_64-w64-windows-gnu|x86_64-windows-gnu", &mingw_system, "x86", "64",
     WARPCC_WINDOWS_FOLDER "lib/x64", DEBIAN_MINGW("x86-64"), "wine"},
    {"i686-w64-mingw32", "i686-w64-windows-gnu|i686-windows-gnu", &mingw_system, "x86", "32",
     WARPCC_WINDOWS_FOLDER "lib/Win32", DEBIAN_MINGW("i686"), "wine"},
    {"x86_64-pc-windows-msvc", "x86_64-windows-msvc", &msvc_system, "x86", "64", WARPCC_WINDOWS_FOLDER "lib/x64",
     VISUAL_STUDIO, "wine"},
    {"i686-pc-windows-msvc", "i686-windows-msvc|i386-windows-msvc", &msvc_system, "x86", "32",
     WARPCC_WINDOWS_FOLDER "lib/Win32", VISUAL_STUDIO, "wine"},
};

#define FOR_TARGETS(target) for (const Target *target = targets; target < targets + COUNT_OF(targets); target++)

/* A vendor that says nothing may be left out. */
static const Target *find(const char *name)
{
    const char *plain = text_replace(text_replace(name, "-unknown-", "-"), "-pc-", "-");
    FOR_TARGETS (target)
        if (text_equal(name, target->triple) || text_equal(plain, target->triple) ||
            text_match(plain, target->spellings))
            return target;
    return NULL;
}

static const Target *named(const char *name)
{
    const Target *found = find(name);
    if (found)
        return found;
    Strings known = {0};
    FOR_TARGETS (target)
        ADD(&known, target->triple);
    report_fatal("unknown target '%s'\nhelp: choose from %s", name, strings_join(known, ", "));
}

const Target *targets_native(void) { return named(WARPCC_NATIVE_TARGET); }

const Target *targets_of_compiler(const char *compiler)
{
    const char *name = compiler ? path_name(compiler) : "";
    for (const char *dash = strchr(name, '-'); dash; dash = strchr(dash + 1, '-')) {
        const Target *target = find(text_prefix(name, (size_t)(dash - name)));
        if (target && text_match(dash + 1, "g++*|gcc*|c++*|clang*"))
            return target;
    }
    return NULL;
}

static const Target *with_machine(const Target *base, const char *machine)
{
    FOR_TARGETS (target)
        if (target->system == base->system && text_equal(target->family, base->family) &&
            text_equal(target->machine, machine))
            return target;
    report_fatal("-m%s is not supported for %s%s", machine, base->triple,
                 base->system->is_macos ? "\nhelp: leave it out, as macOS runs no 32-bit programs since 10.15" : "");
}

/* NULL if the command line names none. Apple's compilers take -arch for it. */
static const char *written_name(const Request *request)
{
    const char *name = request->target, *previous = NULL;
    FOR_EACH (flag, request->host_flags) {
        if (text_starts(flag, "--target="))
            name = strchr(flag, '=') + 1;
        else if (text_equal(previous, "-arch") && !request->target)
            name = text_format("%s-apple-macos", flag);
        previous = flag;
    }
    return name;
}

const Target *targets_choose(const Request *request)
{
    const char *name = written_name(request);
    const char *machine = strings_contain(request->host_flags, "-m32") ? "32" : request->machine;
    const Target *target = name ? named(name) : targets_of_compiler(request->host_compiler);
    target = target ? target : targets_native();
    return machine ? with_machine(target, machine) : target;
}

bool targets_is_served_by_gcc(const Target *target)
{
    const Target *native = targets_native();
    if (target->system->is_windows)
        return false;
    return target == native || (target->system == native->system && text_equal(target->family, native->family) &&
                                text_equal(target->machine, "32"));
}

const char *targets_flag(const Target *target)
{
    /* On Windows, one clang builds for MinGW unless told otherwise, and another for Microsoft's tools. */
    if (target == targets_native() && !target->system->is_windows)
        return NULL;
    return targets_is_served_by_gcc(target) ? "-m32" : text_format("--target=%s", target->triple);
}

/* Only a triple carries the version into the device pass, which would otherwise read the SDK as for Mac OS X 10.4. */
const char *targets_versioned_flag(const Target *target, const Request *request)
{
    if (!target->system->is_macos)
        return targets_flag(target);
    const char *name = written_name(request);
    const char *system = name ? strstr(name, "-macos") : NULL;
    const char *version = system ? strpbrk(system, "0123456789") : NULL;
    FOR_EACH (flag, request->host_flags) {
        const char *value = text_match(flag, "-mmacos-version-min=*|-mmacosx-version-min=*");
        version = value ? value : version;
    }
    version = version ? version : environment_value("MACOSX_DEPLOYMENT_TARGET");
    if (!version && target == targets_native())
        return NULL;
    return text_format("--target=%s%s", target->triple, version && *version ? version : OLDEST_MACOS);
}

const char *targets_libraries(const Target *target)
{
    return toolkit_path(target == targets_native() && !target->system->is_windows ? "lib64" : target->folder);
}

const char *targets_device_library(const Target *target)
{
    return toolkit_path(text_equal(target->machine, "32") ? "nvvm/libdevice/device32.bc" : "nvvm/libdevice/device.bc");
}

Strings targets_runner(const Target *target)
{
    const Target *native = targets_native();
    bool runs_here = target == native || (target->system->is_windows && native->system->is_windows);
    return text_split(target->emulator && !runs_here ? target->emulator : "", " ");
}

static bool has_headers(const Target *target, Strings flags)
{
    Strings argv = {0};
    ADD(&argv, toolkit_llvm_program("clang"), targets_flag(target), "-fsyntax-only", "-w", "-include", "cerrno");
    for (size_t i = 0; i < flags.count; i++) {
        const char *value = text_match(flags.items[i], "--sysroot*|-isysroot*|--gcc-toolchain=*|-stdlib=*");
        if (value)
            ADD(&argv, flags.items[i], !*value && i + 1 < flags.count ? flags.items[i + 1] : NULL);
    }
    ADD(&argv, "-x", "c++", os_null_device);
    return os_succeeds(argv);
}

static bool holds_library(const char *folder, const char *name)
{
    static const char *const forms[] = {"libNAME.a", "libNAME.so", "libNAME.dylib", "NAME.lib"};
    for (size_t i = 0; i < COUNT_OF(forms); i++)
        if (os_file_kind(path_join(folder, text_replace(forms[i], "NAME", name))))
            return true;
    return false;
}

void targets_require_toolchain(const Target *target, Strings flags)
{
    bool has_runtime = holds_library(targets_libraries(target), "cudart_static");
    if (target == targets_native() && !has_runtime)
        report_fatal("this warpcc has lost its runtime\nhelp: install warpcc again, with make install");
    if (target == targets_native())
        return;
    if (!has_headers(target, flags))
        report_fatal("this machine has no C and C++ libraries for %s\nhelp: %s%s", target->triple, target->needs,
                     has_runtime ? "" : "; then run make in warpcc's source again");
    if (!has_runtime)
        report_fatal("this warpcc has no runtime for %s\nhelp: run make in warpcc's source again", target->triple);
}

void targets_require_libraries(const Target *target, Strings names, Strings folders)
{
    FOR_EACH (name, names) {
        bool is_found = false;
        FOR_EACH (folder, folders)
            is_found |= holds_library(folder, name);
        if (!is_found && holds_library(targets_libraries(targets_native()), name))
            report_fatal("-l%s is not supported for %s", name, target->triple);
    }
}
