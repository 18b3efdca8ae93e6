#include "runtime/check/sites.h"

#include "runtime/check/regions.h"
#include "runtime/check/report.h"
#include "runtime/os/lock.h"

#include <string.h>

typedef struct Copy {
    const WarpccCheckTable *table;
    uint32_t fingerprint;
    struct Copy *next;
    Site sites[];
} Copy;

const Site unknown_site = {.name = ""};
_Thread_local const Site *calling_site, *heap_site;

static Lock lock;
static Copy *copies;
static const Site *host_sites[WARPCC_SHORT_SITES];
static uint16_t host_site_count;

static uint64_t key_of_line(const char *file, uint32_t line)
{
    uint64_t hash = line;
    for (; *file; file++)
        hash = hash * 0x100000001b3U + (unsigned char)*file;
    return hash * 0x9e3779b97f4a7c15U;
}

static Copy *copy_table(const WarpccCheckTable *table)
{
    Copy *copy = check_allocate(sizeof *copy + table->site_count * sizeof(Site) + table->text_bytes);
    char *text = memcpy(copy->sites + table->site_count, table->text, table->text_bytes);
    *copy = (Copy){table, table->fingerprint, copies};
    for (uint32_t i = 0; i < table->site_count; i++) {
        const WarpccSite *facts = &table->sites[i];
        copy->sites[i] = (Site){*facts,
                                facts->line ? text + facts->file : NULL,
                                text + facts->folder,
                                text + facts->name,
                                facts->variable ? &copy->sites[facts->variable] : NULL,
                                key_of_line(text + facts->file, facts->line)};
    }
    for (uint32_t i = 0; i < table->literal_count; i++)
        regions_add((Region){(char *)table->literals[i].start, table->literals[i].size, REGION_LITERAL});
    return copies = copy;
}

static bool is_copy_of(const Copy *copy, const WarpccCheckTable *table)
{
    return copy->table == table && copy->fingerprint == table->fingerprint;
}

const Site *sites_of(const WarpccCheckTable *table)
{
    static _Thread_local const Copy *recent;
    if (recent && is_copy_of(recent, table))
        return recent->sites;
    lock_acquire(&lock);
    const Copy *copy = copies;
    while (copy && !is_copy_of(copy, table))
        copy = copy->next;
    recent = copy ? copy : copy_table(table);
    lock_release(&lock);
    return recent->sites;
}

uint16_t sites_host_number(const Site *site)
{
    if (site->host_number)
        return site->host_number;
    lock_acquire(&lock);
    if (host_site_count + 1 < WARPCC_SHORT_SITES) {
        host_sites[++host_site_count] = site;
        ((Site *)site)->host_number = host_site_count;
    }
    lock_release(&lock);
    return site->host_number;
}

const Site *sites_of_host_number(uint16_t number) { return host_sites[number] ? host_sites[number] : &unknown_site; }

void __warpcc_check_call(const WarpccCheckTable *table, uint32_t site)
{
    calling_site = site ? &sites_of(table)[site] : NULL;
}
