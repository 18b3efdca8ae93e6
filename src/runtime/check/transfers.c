#include "runtime/check/transfers.h"

#include "runtime/check/findings.h"
#include "runtime/check/poison.h"
#include "runtime/check/races.h"

static Region *region_of(const Operation *operation, const Box *box)
{
    Region *region = box->start ? regions_find(box->start, NULL) : NULL;
    bool is_same = region && region->created_after < operation->serial &&
                   (!region->freed || operation->serial <= region->freed_after);
    return is_same ? region : NULL;
}

typedef void RowVisit(const Access *write, const Access *read);

/* A side that is not in a region has none in its access. */
static void visit_rows(Operation *operation, RowVisit *visit)
{
    const Transfer *transfer = &operation->work.transfer;
    RecordRange ordered = {0};
    Access read = {operation,
                   .record = operation->first,
                   .settled = operation->settled,
                   .ordered_operation = &ordered,
                   .site = operation->call,
                   .size = transfer->extent.width};
    Access write = read;
    write.record |= RECORD_WRITES;
    read.region = operation->work.payload_bytes ? NULL : region_of(operation, &transfer->from);
    write.region = region_of(operation, &transfer->to);
    for (size_t row = 0; row < transfer->extent.height * transfer->extent.depth; row++) {
        write.address = transfer_row(&transfer->to, row, transfer->extent.height);
        write.value = read.address =
            transfer->from.start ? transfer_row(&transfer->from, row, transfer->extent.height) : NULL;
        visit(&write, &read);
    }
}

static void update_poison(const Access *write, const Access *read)
{
    if (read->address && read->address != write->address && write->region &&
        (lies_in(read->address, write->address, write->size) || lies_in(write->address, read->address, read->size)))
        found_overlap(write);
    bool is_download = read->region && !(write->region && write->region->is_poisoned);
    const char *hole = is_download ? poison_find_hole(read->region, read->address, read->size) : NULL;
    if (hole)
        found_unwritten_result(read, hole - read->region->start);
    if (write->region && read->address)
        poison_copy(write->region, write->address, read->region, read->address, write->size);
    else if (write->region)
        poison_set(write->region, write->address, write->operation->work.transfer.pattern, write->size);
}

static void check_rows(const Access *write, const Access *read)
{
    if (read->region)
        races_check(read);
    if (write->region)
        races_check(write);
}

static void record_rows(const Access *write, const Access *read)
{
    if (read->region)
        races_record_late(read);
    if (write->region)
        races_record_late(write);
}

void transfer_check(Operation *operation, bool may_race)
{
    if (may_race)
        visit_rows(operation, check_rows);
    visit_rows(operation, update_poison);
}

void transfer_record_late(Operation *operation)
{
    operation->is_recorded = true;
    visit_rows(operation, record_rows);
}
