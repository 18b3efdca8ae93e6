#include "driver/host_flags.h"

#include "driver/os.h"
#include "driver/toolkit.h"

enum {
    TO_DEVICE_PASS = 1 << 0,
    TO_HOST_PASS = 1 << 1,
    TO_C = 1 << 2,
    TO_CXX = 1 << 3,
    TO_LINK = 1 << 4,
    TAKES_WORD = 1 << 5,   /* where nothing is joined to it, the next word is its value */
    NAMES_FOLDER = 1 << 6, /* to search for headers or libraries */
    SIDE_FILES = 1 << 7,
    ASK_CLANG = 1 << 8,

    /* It changes how source is read, so both passes must agree on it. */
    SOURCE = TO_DEVICE_PASS | TO_HOST_PASS | TO_C | TO_CXX,
    HOST_COMPILER = TO_C | TO_CXX | TO_LINK,
    HOST_CODE = TO_HOST_PASS | HOST_COMPILER,
};

typedef struct {
    const char *patterns; /* "a|b"; a pattern that ends in * is a prefix */
    unsigned route;
} Rule;

/* The first rule that fits counts. */
static const Rule rules[] = {
    {"-D*|-U*|-include*|-imacros*", SOURCE | TAKES_WORD},
    {"-I*|-isystem*|-iquote*|-idirafter*", SOURCE | TAKES_WORD | NAMES_FOLDER},
    {"--sysroot*|-isysroot*", SOURCE | TO_LINK | TAKES_WORD},
    {"--target=*|--gcc-toolchain=*", TO_DEVICE_PASS | TO_HOST_PASS},
    /* The driver reads these, and says the same with --target. */
    {"-arch", TAKES_WORD},
    {"-mmacos-version-min=*|-mmacosx-version-min=*", 0},
    {"-F*|-iframework*", SOURCE | TO_LINK | TAKES_WORD},
    {"-std=c++*|-std=gnu++*", SOURCE & ~TO_C},
    {"-std=*", TO_C},
    {"-w|-Wno-*|-P|-C|-dM|-dD|-Wp,*|-nostdinc*", SOURCE},
    {"-pthread|-fopenmp|-m32|-m64|-stdlib=*", SOURCE | TO_LINK},
    {"-fexceptions|-fno-exceptions|-fsigned-char|-funsigned-char|-fshort-enums|-fshort-wchar|-fpack-struct*|-fwrapv|"
     "-fms-extensions|-fms-compatibility*|-ffile-prefix-map=*|-fmacro-prefix-map=*|-fdebug-prefix-map=*|"
     "-fdiagnostics-color*",
     SOURCE},
    {"-frtti|-fno-rtti|-fchar8_t|-fno-char8_t|-fno-operator-names|-ftemplate-*|-fconstexpr-depth=*", SOURCE & ~TO_C},
    {"-march=*|-mavx*|-msse*|-mssse3|-mfma|-mf16c|-mbmi*|-mpopcnt", SOURCE | TO_LINK | ASK_CLANG},

    {"-L*", TO_LINK | TAKES_WORD | NAMES_FOLDER},
    {"-l*|-Xlinker|-u|-z|-T|-framework|-install_name|-undefined", TO_LINK | TAKES_WORD},
    {"-Wl,*|-shared*|-static*|-rdynamic|-pie|-no-pie|-s|-fuse-ld=*|-nostdlib|-nostartfiles|-nodefaultlibs|-dynamiclib|"
     "-bundle",
     TO_LINK},

    /* The host pass ends at bitcode, and its object is written by the kernel compiler. */
    {"-Wa,*|-flto*|-ffat-lto-objects|-fno-fat-lto-objects|-pipe|-fprofile-use*|-fprofile-generate*", HOST_COMPILER},
    {"--param|-B*", HOST_COMPILER | TAKES_WORD},
    {"-MF|-MT|-MQ", TO_C | TO_CXX | TAKES_WORD},
    {"-gsplit-dwarf|-fstack-usage|-save-temps*|-M*", HOST_COMPILER | SIDE_FILES},
    /* plan_source.c asks for the same in a .cu file, and names its side files. */
    {"--coverage|-coverage|-ftest-coverage|-fprofile-arcs", HOST_COMPILER | SIDE_FILES},

    {"-O*|-g|-g0|-g1|-g2|-g3|-ggdb*|-pg|-v|-W*|-pedantic*|-fPIC|-fpic|-fPIE|-fpie|-fvisibility*|-ffast-math|"
     "-fno-omit-frame-pointer|-fno-strict-aliasing|-fstack-protector*|-fms-runtime-lib=*",
     HOST_CODE},
    {"*", HOST_CODE | ASK_CLANG},
};

typedef struct {
    const char *text;
    const char *next_word; /* its value, or NULL */
    unsigned route;
} Flag;

typedef LIST(Flag) Flags;

static Flags classify(Strings words)
{
    Flags flags = {0};
    for (size_t i = 0; i < words.count; i++) {
        const Rule *rule = rules;
        while (!text_match(words.items[i], rule->patterns))
            rule++;
        Flag flag = {words.items[i], NULL, rule->route};
        const char *value = text_match(flag.text, rule->patterns);
        if (flag.route & TAKES_WORD && !*value && i + 1 < words.count)
            value = flag.next_word = words.items[++i];
        if (!(flag.route & NAMES_FOLDER && toolkit_is_nvidia_folder(value)))
            APPEND(&flags, flag);
    }
    return flags;
}

static bool clang_takes(const char *target, Strings flags)
{
    Strings argv = {0};
    ADD(&argv, toolkit_llvm_program("clang"), "-###", "-Werror=ignored-optimization-argument", "-c", "-x", "c++",
        os_null_device, target);
    strings_extend(&argv, flags);
    return os_succeeds(argv);
}

/* Most often clang takes them all, and is asked once. */
static Strings find_foreign(Flags flags)
{
    Strings doubtful = {0};
    const char *target = NULL;
    FOR_EACH (flag, flags) {
        if (flag.route & ASK_CLANG)
            ADD(&doubtful, flag.text);
        if (text_starts(flag.text, "--target="))
            target = flag.text;
    }
    Strings foreign = {0};
    if (doubtful.count && !clang_takes(target, doubtful))
        FOR_EACH (flag, doubtful)
            if (doubtful.count == 1 || !clang_takes(target, (Strings){&flag, 1}))
                ADD(&foreign, flag);
    return foreign;
}

static bool names_sanitizer(const char *flag, const char *name)
{
    const char *list = text_match(flag, "-fsanitize=*|-fno-sanitize=*");
    Strings names = text_split(list ? list : "", ",");
    return strings_contain(names, name) || strings_contain(names, "all");
}

HostFlags host_flags_route(Strings words, bool has_cuda)
{
    Flags flags = classify(words);
    HostFlags routed = {.foreign = has_cuda ? find_foreign(flags) : (Strings){0}};
    Strings *const destinations[] = {&routed.device_pass, &routed.host_pass, &routed.c, &routed.cxx, &routed.link};
    FOR_EACH (flag, flags) {
        if (strings_contain(routed.foreign, flag.text))
            flag.route &= HOST_COMPILER;
        for (size_t i = 0; i < COUNT_OF(destinations); i++)
            if (flag.route & 1U << i)
                ADD(destinations[i], flag.text, flag.next_word);
        if (text_starts(flag.text, "-O"))
            routed.optimizes = !text_is_one_of(flag.text, "-O|-O0|-O1|-Og");
        routed.counts_lines |= text_is_one_of(flag.text, "--coverage|-coverage|-fprofile-arcs");
        if (names_sanitizer(flag.text, "address"))
            routed.checks_addresses = text_starts(flag.text, "-fsanitize=");
        if (names_sanitizer(flag.text, "thread"))
            routed.checks_threads = text_starts(flag.text, "-fsanitize=");
        routed.has_side_files |= (flag.route & SIDE_FILES) != 0;
    }
    return routed;
}
