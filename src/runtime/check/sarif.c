#include "runtime/check/sarif.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PATH_BYTES = 4096 };

static void put_text(FILE *file, const char *text)
{
    for (; *text; text++) {
        unsigned char c = (unsigned char)*text;
        if (c < ' ' || c == '"' || c == '\\')
            fprintf(file, "\\u%04x", c);
        else
            fputc(c, file);
    }
}

static void put_uri_path(FILE *file, const char *path)
{
    for (; *path; path++) {
        unsigned char c = *path == '\\' ? '/' : (unsigned char)*path;
        fprintf(file, c < 0x80 && (isalnum(c) || strchr("/-._~", c)) ? "%c" : "%%%02X", c);
    }
}

static void put_location(FILE *file, const Site *site)
{
    bool has_drive = site->file[0] && site->file[1] == ':', is_absolute = site->file[0] == '/' || has_drive;
    fputs("\"physicalLocation\": {\"artifactLocation\": {\"uri\": \"", file);
    if (is_absolute || *site->folder)
        fputs(*(is_absolute ? site->file : site->folder) == '/' ? "file://" : "file:///", file);
    if (!is_absolute && *site->folder) {
        put_uri_path(file, site->folder);
        fputc('/', file);
    }
    put_uri_path(file, site->file);
    fprintf(file, "\"}, \"region\": {\"startLine\": %u, \"startColumn\": %u}}", site->facts.line,
            site->facts.column ? site->facts.column : 1);
}

static bool has_place(const Remark *remark) { return remark->site && remark->site->file; }

static void put_result(FILE *file, const Report *report)
{
    const RuleFacts *rule = &rules[report->rule];
    fprintf(file, "    {\"ruleId\": \"%s\", \"ruleIndex\": %d, \"level\": \"%s\",\n     \"message\": {\"text\": \"",
            rule->name, report->rule, rule->is_warning ? "warning" : "error");
    for (unsigned i = 0; i < report->remark_count; i++) {
        fputs(i == 0 ? "" : i + 1 < report->remark_count ? "\\nnote: " : "\\nhelp: ", file);
        put_text(file, report->remarks[i].text.text);
    }
    fputs("\"},\n     \"locations\": [", file);
    if (has_place(report->remarks)) {
        fputc('{', file);
        put_location(file, report->remarks[0].site);
        fputc('}', file);
    }
    fputs("],\n     \"relatedLocations\": [", file);
    for (unsigned i = 1, count = 0; i < report->remark_count; i++) {
        if (!has_place(&report->remarks[i]))
            continue;
        fprintf(file, "%s{\"id\": %u, \"message\": {\"text\": \"", count++ ? ", " : "", i);
        put_text(file, report->remarks[i].text.text);
        fputs("\"}, ", file);
        put_location(file, report->remarks[i].site);
        fputc('}', file);
    }
    fputs("]}", file);
}

static void put_log(FILE *file, const Report *first)
{
    fputs("{\"version\": \"2.1.0\", \"runs\": [{\n  \"tool\": {\"driver\": {\"name\": \"warpcc\", \"rules\": [\n",
          file);
    for (Rule rule = 0; rule < RULE_COUNT; rule++)
        fprintf(file, "    {\"id\": \"%s\", \"shortDescription\": {\"text\": \"%s\"}}%s\n", rules[rule].name,
                rules[rule].summary, rule + 1 < RULE_COUNT ? "," : "");
    fputs("  ]}},\n  \"results\": [\n", file);
    for (const Report *report = first; report; report = report->next) {
        put_result(file, report);
        fputs(report->next ? ",\n" : "\n", file);
    }
    fputs("  ]}]}\n", file);
}

/* With %u in its name, each run takes the first number for which there is no file yet. */
static FILE *create(char *path, const char *pattern)
{
    const char *mark = strstr(pattern, "%u");
    for (unsigned number = 1;; number++) {
        if (mark)
            snprintf(path, PATH_BYTES, "%.*s%u%s", (int)(mark - pattern), pattern, number, mark + 2);
        else
            snprintf(path, PATH_BYTES, "%s", pattern);
        FILE *file = fopen(path, mark ? "wbx" : "wb");
        if (file || !mark || errno != EEXIST)
            return file;
    }
}

void sarif_write(const Report *first)
{
    static FILE *file;
    static char path[PATH_BYTES];
    const char *pattern = getenv("WARPCC_SARIF");
    if (!*path && pattern && *pattern && !(file = create(path, pattern)))
        fprintf(stderr, "warpcc: cannot write '%s', which WARPCC_SARIF names: %s\n", path, strerror(errno));
    if (!file || fseek(file, 0, SEEK_SET) != 0) /* the log only grows */
        return;
    put_log(file, first);
    if (fflush(file) != 0)
        fprintf(stderr, "warpcc: cannot write '%s': %s\n", path, strerror(errno));
}
