#include "driver/init/template.h"

#include "driver/init/clangd.h"
#include "driver/os.h"
#include "driver/report.h"
#include "driver/toolkit.h"

#include <errno.h>
#include <string.h>

enum { LIST_WIDTH = 110 };

static const char *yaml_items(Strings items)
{
    Strings pieces = {0};
    size_t column = LIST_WIDTH;
    FOR_EACH (item, items) {
        const char *quoted = text_json(item);
        bool wraps = column + strlen(quoted) >= LIST_WIDTH;
        column = (wraps ? 0 : column) + strlen(quoted) + strlen(", ");
        ADD(&pieces, text_format("%s%s", wraps ? "\n    " : " ", quoted));
    }
    return strings_join(pieces, ",");
}

/* MSBuild's escapes also keep XML's special characters out. */
static const char *msbuild_text(const char *text)
{
    for (const char *special = "%$@;'*?&<>\""; *special; special++)
        text = text_replace(text, text_prefix(special, 1), text_format("%%%02X", *special));
    return text;
}

static const char *value_of(const char *name, const ProjectKind *kind)
{
    if (text_equal(name, "TOOLKIT_FOR_MSBUILD"))
        return msbuild_text(toolkit_root());
    if (text_equal(name, "HEADERS"))
        return text_json(toolkit_path("include"));
    if (text_equal(name, "CLANG"))
        return text_json(toolkit_llvm_program("clang"));
    if (text_equal(name, "CLANGD"))
        return text_json(toolkit_llvm_program("clangd"));
    if (text_equal(name, "LLDB_DAP"))
        return text_json(toolkit_llvm_program("lldb-dap"));
    if (text_equal(name, "LOAD_IN_GDB"))
        return text_json(text_format("source %s", toolkit_path("integrations/debuggers/warpcc_gdb.py")));
    if (text_equal(name, "LOAD_IN_LLDB")) /* which quotes as JSON does */
        return text_json(
            text_format("command script import %s", text_json(toolkit_path("integrations/debuggers/warpcc_lldb.py"))));
    if (text_equal(name, "NVCC_OPTIONS"))
        return yaml_items(clangd_removed_options());
    if (text_equal(name, "CLANG_FLAGS"))
        return yaml_items(clangd_added_flags());
    if (kind && text_equal(name, "BUILD_COMMAND"))
        return text_json(project_command(kind));
    if (kind && text_equal(name, "PROGRAM"))
        return text_json(path_join("${workspaceFolder}", kind->program));
    if (kind && text_equal(name, "DEBUG_BUILD_COMMAND"))
        return text_json(project_debug_command(kind));
    if (kind && text_equal(name, "DEBUG_PROGRAM"))
        return text_json(path_join("${workspaceFolder}", kind->debug_program));
    report_fatal("a template names '@%s@', which is unknown\nhelp: install warpcc again", name);
}

const char *template_file_name(const char *name) { return text_ends(name, ".in") ? path_with_suffix(name, "") : name; }

const char *template_text(const char *name, const ProjectKind *kind)
{
    const char *path = path_join(toolkit_path("integrations/templates"), name);
    const char *text = os_read_file(path);
    if (!text)
        report_fatal("cannot read '%s': %s\nhelp: install warpcc again", path, strerror(errno));
    if (!text_ends(name, ".in"))
        return text;
    Strings pieces = text_split(text, "@");
    for (size_t i = 1; i < pieces.count; i += 2)
        pieces.items[i] = value_of(pieces.items[i], kind);
    return strings_join(pieces, "");
}
