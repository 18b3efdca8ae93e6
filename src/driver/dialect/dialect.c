#include "driver/dialect/dialect.h"

#include "driver/diagnostics.h"
#include "driver/dialect/child_launches.h"
#include "driver/dialect/repairs.h"
#include "driver/os.h"
#include "driver/planner.h"
#include "driver/report.h"
#include "support/bytes.h"

#include <errno.h>
#include <string.h>

static bool mentions(const Diagnostic *diagnostic, const char *pattern)
{
    const char *rest = diagnostic->message;
    Strings parts = text_split(pattern, "*");
    FOR_EACH (part, parts) {
        rest = strstr(rest, part);
        if (!rest)
            return false;
        rest += strlen(part);
    }
    return true;
}

/* warpcc's and clang's headers are written in clang's dialect. */
static bool is_repairable(const char *path)
{
    return !text_starts(path, toolkit_path("")) && !strstr(path, "/__clang_cuda_");
}

static Draft *find_draft(Dialect *dialect, const char *path)
{
    FOR_EACH (draft, dialect->drafts)
        if (os_same_file(draft->path, path))
            return draft;
    Draft *draft = is_repairable(path) ? draft_open(path) : NULL;
    if (draft)
        APPEND(&dialect->drafts, draft);
    return draft;
}

static bool find_site(Dialect *dialect, const Diagnostic *diagnostic, Site *site)
{
    site->draft = find_draft(dialect, diagnostic->file);
    site->token = site->draft ? draft_token_at(site->draft, diagnostic->line, diagnostic->column) : NULL;
    return site->token != NULL;
}

static void apply(Dialect *dialect, const Repair *repair, const Diagnostic *complaint)
{
    Site first;
    Site second;
    if (repair->at_complaint && find_site(dialect, complaint, &first))
        repair->at_complaint(first);
    FOR_EACH (note, complaint->notes) {
        if (!repair->note || !mentions(note, repair->note) || !find_site(dialect, note, &second))
            continue;
        if (repair->at_note)
            repair->at_note(second);
        else if (find_site(dialect, complaint, &first))
            repair->at_both(first, second);
    }
}

static const char *const removed_names[] = {"texture", "surface"};

/* The prelude still declares two templates that CUDA 12 removed. If the program has taken a name, the template gets
 * another: see texture_references.h. */
static void yield_names(Dialect *dialect, const Diagnostic *complaint)
{
    bool is_clash = mentions(complaint, "redefinition of") || mentions(complaint, "in template redeclaration") ||
                    mentions(complaint, "reference to '*' is ambiguous");
    FOR_EACH (note, complaint->notes) {
        if (!is_clash || strcmp(path_name(note->file), "texture_references.h") != 0)
            continue;
        /* A complaint about a template's parameters does not say which name it means. */
        for (size_t i = 0; i < COUNT_OF(removed_names); i++)
            if (mentions(complaint, text_format("'%s'", removed_names[i])) || !mentions(complaint, "'"))
                dialect->yielded_names |= 1U << i;
    }
}

static const char *const integer_types[] = {"int8_t", "int64_t", "uint64_t", "intptr_t", "uintptr_t"};

/* NVIDIA's NVRTC has no C library, so its sources define these, and not always as ours does: see nvrtc_prelude.h. */
static void yield_types(Dialect *dialect, const Diagnostic *complaint)
{
    Site site;
    if (mentions(complaint, "redefinition with different types") && find_site(dialect, complaint, &site))
        for (size_t i = 0; i < COUNT_OF(integer_types); i++)
            dialect->own_types |= (unsigned)token_is(site.token, integer_types[i]) << i;
}

static bool is_about_child(const Diagnostic *complaint)
{
    bool is_about = mentions(complaint, "reference to __global__ function") ||
                    mentions(complaint, "reference to __host__ function '__cudaPushCallConfiguration'");
    FOR_EACH (note, complaint->notes)
        is_about |= mentions(note, "not viable: call to __global__ function from");
    return is_about && complaint->is_error;
}

/* Whether the name that starts at `token` is the kernel's, and no macro's. */
static bool names_kernel(const Diagnostic *complaint, const Token *token)
{
    while (token->next && (token_is(token, "::") || token_is(token->next, "::")))
        token = token->next;
    const char *quoted = text_format("reference to __global__ function '%s", token->text);
    return mentions(complaint, text_format("%s'", quoted)) || mentions(complaint, text_format("%s<", quoted));
}

/* Macros may part a kernel's name from its launch. The complaint and its notes show each place that the name passes. */
static void hide_kernel(Dialect *dialect, const Diagnostic *complaint)
{
    Diagnostics places = {0};
    APPEND(&places, (Diagnostic *)complaint);
    FOR_EACH (note, complaint->notes)
        if (mentions(note, "expanded from macro"))
            APPEND(&places, note);

    Site name = {0};
    FOR_EACH (place, places) {
        Site site;
        if (!find_site(dialect, place, &site))
            continue;
        const Token *launch = child_launch_at(site.token);
        if (launch) {
            child_launch_hide(site.draft, launch);
            dialect->hides_kernels = true;
            return;
        }
        if (names_kernel(complaint, site.token))
            name = site;
    }
    if (name.token) {
        child_launch_hide_name(name);
        dialect->hides_kernels = true;
    }
}

static size_t count_changes(const Dialect *dialect)
{
    size_t count = dialect->may_call_host + dialect->needs_cxx17 + dialect->yielded_names + dialect->own_types;
    FOR_EACH (draft, dialect->drafts)
        count += draft->change_count;
    return count;
}

/* nvcc only warns when a __host__ __device__ function calls a host function. clang's one way to allow that also allows
 * it in kernels, so it is taken only once nothing else is wrong. */
static bool has_only_host_calls(Diagnostics diagnostics)
{
    bool has_any = false;
    FOR_EACH (diagnostic, diagnostics) {
        if (diagnostic->is_error && !mentions(diagnostic, "reference to __host__ function * in __host__ __device__"))
            return false;
        has_any |= diagnostic->is_error;
    }
    return has_any;
}

/* In clang's option a semicolon ends the name. It knows a file by any of its names. */
static const char *name_for_overlay(const char *path, const char *copy)
{
    if (!strchr(path, ';'))
        return path;
    const char *link = text_format("%s.original", copy);
    if (!os_make_link(link, os_absolute_path(path)) && errno != EEXIST)
        report_fatal("cannot adapt '%s' to clang: %s\nhelp: take the semicolon out of its name", path, strerror(errno));
    return link;
}

static Strings save_drafts(const Dialect *dialect, const char *stem, Strings *digests)
{
    Strings flags = {0};
    FOR_EACH (draft, dialect->drafts) {
        if (!draft->change_count)
            continue;
        const char *copy = text_format("%s.%zu", stem, draft_at);
        const char *text = draft_render(draft);
        ADD(digests, text_digest(text));
        if (!bytes_write_file(copy, bytes_of_text(text)))
            report_fatal("cannot write '%s': %s", copy, strerror(errno));
        ADD(&flags, "-Xclang", "-remap-file", "-Xclang",
            text_format("%s;%s", name_for_overlay(draft->path, copy), copy));
    }
    return flags;
}

/* Returns false if the pass has run just so before, as when two repairs undo one another. */
static bool prepare_run(Dialect *dialect, const char *stem)
{
    Strings state = {0};
    dialect->flags = save_drafts(dialect, stem, &state);
    /* A file may have the same fault in many places, and each run should find as many as it can. */
    ADD(&dialect->flags, "-ferror-limit=200", dialect->needs_cxx17 ? "-std=gnu++17" : NULL);
    for (size_t i = 0; i < COUNT_OF(removed_names); i++)
        if (dialect->yielded_names >> i & 1)
            ADD(&dialect->flags, text_format("-D__WARPCC_NAME_%s=__warpcc_%s", removed_names[i], removed_names[i]));
    for (size_t i = 0; i < COUNT_OF(integer_types); i++)
        if (dialect->own_types >> i & 1)
            ADD(&dialect->flags, text_format("-D__WARPCC_OWN_%s", integer_types[i]));
    if (dialect->hides_kernels)
        ADD(&dialect->flags, "-include", "warpcc/child_launches.h");
    if (dialect->may_call_host)
        strings_extend(&dialect->flags, command_host_call_flags(PASS_DEVICE));
    strings_extend(&state, dialect->flags);
    const char *digest = text_digest(strings_join(state, "\n"));
    bool is_new = !strings_contain(dialect->tried, digest);
    ADD(&dialect->tried, digest);
    return is_new;
}

bool dialect_repair(Dialect *dialect, const char *messages, const char *stem)
{
    size_t old_count = count_changes(dialect);
    Diagnostics diagnostics = diagnostics_parse(messages);
    /* Older Thrust and CUB took the -std=c++11 or c++14 that many builds still ask for. */
    FOR_EACH (diagnostic, diagnostics)
        dialect->needs_cxx17 |= diagnostic->is_error && mentions(diagnostic, "CCCL_IGNORE_DEPRECATED_CPP_DIALECT");
    FOR_EACH (diagnostic, diagnostics)
        if (mentions(diagnostic, "multi-line // comment"))
            find_draft(dialect, diagnostic->file);
    if (count_changes(dialect) > old_count) /* The other complaints may have followed from those. */
        diagnostics.count = 0;
    FOR_EACH (diagnostic, diagnostics) {
        yield_names(dialect, diagnostic);
        yield_types(dialect, diagnostic);
        if (is_about_child(diagnostic))
            hide_kernel(dialect, diagnostic);
    }
    FOR_EACH (diagnostic, diagnostics)
        for (const Repair *repair = repairs; repair < repairs + repair_count; repair++)
            if ((diagnostic->is_error || diagnostic->is_for_driver) && mentions(diagnostic, repair->complaint))
                apply(dialect, repair, diagnostic);
    if (count_changes(dialect) == old_count)
        dialect->may_call_host |= has_only_host_calls(diagnostics);
    return count_changes(dialect) > old_count && prepare_run(dialect, stem);
}
