/* reference.h: texture and surface references.
 *
 * A kernel sees a reference as it was at the launch: what was bound on that device, and the modes that the host's
 * variable held. So binding only takes note, and a launch brings the device's variable up to date. If that changes what
 * earlier kernels may still be reading, the launch waits for them. */
#ifndef WARPCC_RUNTIME_REFERENCE_H
#define WARPCC_RUNTIME_REFERENCE_H

#include "runtime/api/stream.h"

/* Takes the place of stream_submit for a launch. */
cudaError_t reference_submit_launch(Stream *stream, const Work *work);
/* No work may be running on the device. */
void reference_unbind_all(const Device *device);

#endif
