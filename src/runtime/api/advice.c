#include "runtime/api/advice.h"

#include "runtime/api/stream.h"

#include <search.h>

#define PAGE_BYTES (4 * KIB)

/* Who a hint names: nobody, FIRST_DEVICE plus a device's number, or the host. */
enum { NOBODY, FIRST_DEVICE, HOST = FIRST_DEVICE + MAX_DEVICES };

typedef struct {
    uint32_t accessed_by; /* one bit for each of those */
    uint8_t preferred, prefetched;
    bool read_mostly;
} Hints;

typedef struct {
    const char *start;
    size_t size;
    Hints pages[];
} Record;

static Lock lock;
static void *records;

static int compare_starts(const void *a, const void *b)
{
    uintptr_t left = (uintptr_t)((const Record *)a)->start, right = (uintptr_t)((const Record *)b)->start;
    return (left > right) - (left < right);
}

static Record *find_record(const Range *range)
{
    Record **link = (Record **)tfind(&(Record){range->start}, &records, compare_starts);
    return link ? *link : NULL;
}

static void remove_record(Record *record)
{
    if (record)
        tdelete(record, &records, compare_starts);
    free(record);
}

void advice_forget(const Range *range)
{
    lock_acquire(&lock);
    remove_record(find_record(range));
    lock_release(&lock);
}

/* NULL when out of memory. */
static Record *record_of(const Range *range)
{
    Record *record = find_record(range);
    if (record && record->size == range->size)
        return record;
    remove_record(record);
    if (!(record = calloc(1, sizeof *record + (range->size / PAGE_BYTES + 1) * sizeof(Hints))))
        return NULL;
    *record = (Record){range->start, range->size};
    if (tsearch(record, &records, compare_starts))
        return record;
    free(record);
    return NULL;
}

static cudaError_t find_managed(Range *range, const void *pointer, size_t size)
{
    REQUIRE_VALID(ranges_find(pointer, 1, range) && range->type == cudaMemoryTypeManaged &&
                  range_holds(range, pointer, size));
    return cudaSuccess;
}

typedef struct {
    Hints *first, *end;
} Pages;

/* On success the caller holds the lock. */
static cudaError_t lock_pages(Pages *pages, const void *pointer, size_t size)
{
    Range range;
    CHECK(api_obstacle());
    REQUIRE_VALID(size);
    CHECK(find_managed(&range, pointer, size));
    lock_acquire(&lock);
    Record *record = record_of(&range);
    if (!record)
        lock_release(&lock);
    REQUIRE(record, cudaErrorMemoryAllocation);
    size_t offset = (size_t)((const char *)pointer - range.start);
    *pages =
        (Pages){record->pages + offset / PAGE_BYTES, record->pages + round_up(offset + size, PAGE_BYTES) / PAGE_BYTES};
    return cudaSuccess;
}

static cudaError_t identify(uint8_t *who, struct cudaMemLocation location)
{
    REQUIRE_VALID(location.type >= cudaMemLocationTypeDevice && location.type <= cudaMemLocationTypeHostNumaCurrent);
    bool is_device = location.type == cudaMemLocationTypeDevice;
    REQUIRE(!is_device || device_at(location.id), cudaErrorInvalidDevice);
    *who = (uint8_t)(is_device ? FIRST_DEVICE + location.id : HOST);
    return cudaSuccess;
}

static void advise(Hints *page, enum cudaMemoryAdvise advice, uint8_t who)
{
    if (advice <= cudaMemAdviseUnsetReadMostly)
        page->read_mostly = advice == cudaMemAdviseSetReadMostly;
    else if (advice <= cudaMemAdviseUnsetPreferredLocation)
        page->preferred = who;
    else if (advice == cudaMemAdviseSetAccessedBy)
        page->accessed_by |= 1U << who;
    else
        page->accessed_by &= ~(1U << who);
}

cudaError_t cudaMemAdvise(const void *pointer, size_t size, enum cudaMemoryAdvise advice,
                          struct cudaMemLocation location)
{
    uint8_t who = NOBODY;
    Pages pages;
    REQUIRE_VALID(advice >= cudaMemAdviseSetReadMostly && advice <= cudaMemAdviseUnsetAccessedBy);
    if (advice == cudaMemAdviseSetPreferredLocation || advice >= cudaMemAdviseSetAccessedBy)
        REQUIRE_VALID(identify(&who, location) == cudaSuccess);
    CHECK(lock_pages(&pages, pointer, size));
    for (Hints *page = pages.first; page < pages.end; page++)
        advise(page, advice, who);
    lock_release(&lock);
    return cudaSuccess;
}

cudaError_t cudaMemPrefetchAsync(const void *pointer, size_t size, struct cudaMemLocation location, unsigned flags,
                                 cudaStream_t stream)
{
    uint8_t who;
    Pages pages;
    CHECK(stream_resolve(&stream));
    CHECK(capture_forbid_uncapturable(stream));
    REQUIRE_VALID(!flags);
    CHECK(identify(&who, location));
    CHECK(lock_pages(&pages, pointer, size));
    for (Hints *page = pages.first; page < pages.end; page++)
        page->prefetched = who;
    lock_release(&lock);
    return cudaSuccess;
}

cudaError_t cudaStreamAttachMemAsync(cudaStream_t stream, void *pointer, size_t size, unsigned flags)
{
    Range range;
    CHECK(stream_resolve(&stream));
    CHECK(capture_forbid_uncapturable(stream));
    REQUIRE_VALID(flags == cudaMemAttachGlobal || flags == cudaMemAttachHost ||
                  (flags == cudaMemAttachSingle && !stream_is_legacy(stream)));
    CHECK(find_managed(&range, pointer, size));
    REQUIRE_VALID(pointer == range.start && (!size || size == range.size));
    return cudaSuccess;
}

/* Reading back */

/* What holds for all the pages. */
static Hints common_hints(Pages pages)
{
    Hints common = *pages.first;
    for (const Hints *page = pages.first; page < pages.end; page++) {
        common.accessed_by &= page->accessed_by;
        common.read_mostly &= page->read_mostly;
        common.preferred = common.preferred == page->preferred ? common.preferred : NOBODY;
        common.prefetched = common.prefetched == page->prefetched ? common.prefetched : NOBODY;
    }
    return common;
}

static int number_of(int who)
{
    return who == NOBODY ? cudaInvalidDeviceId : who == HOST ? cudaCpuDeviceId : who - FIRST_DEVICE;
}

static int type_of(int who)
{
    return who == NOBODY ? cudaMemLocationTypeInvalid
           : who == HOST ? cudaMemLocationTypeHost
                         : cudaMemLocationTypeDevice;
}

static void list_accessors(int *numbers, size_t count, uint32_t accessed_by)
{
    for (size_t i = 0; i < count; i++, accessed_by &= accessed_by - 1)
        numbers[i] = number_of(accessed_by ? __builtin_ctz(accessed_by) : NOBODY);
}

cudaError_t cudaMemRangeGetAttribute(void *value, size_t value_size, enum cudaMemRangeAttribute attribute,
                                     const void *pointer, size_t size)
{
    Pages pages;
    REQUIRE_VALID(value && value_size && value_size % sizeof(int) == 0);
    REQUIRE_VALID(value_size == sizeof(int) || attribute == cudaMemRangeAttributeAccessedBy);
    CHECK(lock_pages(&pages, pointer, size));
    Hints hints = common_hints(pages);
    lock_release(&lock);
    switch (attribute) {
    case cudaMemRangeAttributeReadMostly: return api_answer(value, hints.read_mostly);
    case cudaMemRangeAttributePreferredLocation:
    case cudaMemRangeAttributePreferredLocationId: return api_answer(value, number_of(hints.preferred));
    case cudaMemRangeAttributePreferredLocationType: return api_answer(value, type_of(hints.preferred));
    case cudaMemRangeAttributeLastPrefetchLocation:
    case cudaMemRangeAttributeLastPrefetchLocationId: return api_answer(value, number_of(hints.prefetched));
    case cudaMemRangeAttributeLastPrefetchLocationType: return api_answer(value, type_of(hints.prefetched));
    case cudaMemRangeAttributeAccessedBy:
        list_accessors(value, value_size / sizeof(int), hints.accessed_by);
        return cudaSuccess;
    default: return api_result(cudaErrorInvalidValue);
    }
}

// NOLINTNEXTLINE(readability-non-const-parameter)
cudaError_t cudaMemRangeGetAttributes(void **values, size_t *value_sizes, enum cudaMemRangeAttribute *attributes,
                                      size_t count, const void *pointer, size_t size)
{
    REQUIRE_VALID(values && value_sizes && attributes && count);
    for (size_t i = 0; i < count; i++)
        CHECK(cudaMemRangeGetAttribute(values[i], value_sizes[i], attributes[i], pointer, size));
    return cudaSuccess;
}
