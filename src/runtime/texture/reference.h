/* reference.h: texture and surface references.
 *
 * A kernel sees a reference as it was at the launch: what was bound on that device, and the modes that the host's
 * variable held. So binding only takes note, and a launch brings the device's variable up to date. If that changes what
 * earlier kernels may still be reading, the launch waits for them. */
#ifndef WARPCC_RUNTIME_REFERENCE_H
#define WARPCC_RUNTIME_REFERENCE_H

#include "runtime/state/device.h"

/* Called before each launch on the current device. */
void reference_publish_all(void);
/* No work may be running on the device. */
void reference_unbind_all(const Device *device);

#endif
