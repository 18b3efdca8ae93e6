/* transfers.h: what copies and fills do to shadow memory.
 * Recording one costs many times the copy itself, so it is put off until some operation is not ordered with it. */
#ifndef WARPCC_RUNTIME_TRANSFERS_H
#define WARPCC_RUNTIME_TRANSFERS_H

#include "runtime/check/order.h"

/* Called before it runs. */
void transfer_check(Operation *operation, bool may_race);
void transfer_record_late(Operation *operation);

#endif
