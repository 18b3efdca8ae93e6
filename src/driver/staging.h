/* staging.h: the files of a build in progress.
 * A product is written into a hidden folder beside its place, and renamed when the whole build has succeeded. So a
 * build that fails or is interrupted leaves no part of an output, and an older output stays whole. */
#ifndef WARPCC_DRIVER_STAGING_H
#define WARPCC_DRIVER_STAGING_H

#include "driver/plan.h"

/* Makes the folders. They are removed by staging_end, or when the driver exits. */
void staging_begin(const Plan *plan);
/* The step's argv, with each product replaced by its staged path. */
Strings staging_argv(const Step *step);
/* After the step has succeeded: names those of its outputs that --keep keeps. */
void staging_commit_step(const Plan *plan, const Step *step);
void staging_commit(const Plan *plan);
void staging_end(void);

#endif
