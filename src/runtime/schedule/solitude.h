/* solitude.h: lets a launch that is the only one running rely on that for a moment, and do without locked instructions.
 * A second launch waits for such moments to end before it runs any block. */
#ifndef WARPCC_RUNTIME_SOLITUDE_H
#define WARPCC_RUNTIME_SOLITUDE_H

#include <stdbool.h>

/* With the scheduler's lock held: a launch gets its first runner, or loses its last. */
void solitude_add_launch(void);
void solitude_remove_launch(void);
/* Each runner calls this before it takes part in a launch. */
void solitude_respect(void);

/* For a runner. If this says yes, no other launch runs until solitude_leave. */
bool solitude_enter(void);
void solitude_leave(void);

#endif
