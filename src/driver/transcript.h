/* transcript.h: the "#$" lines of -v and --dryrun. Build systems read them to learn about the toolkit. */
#ifndef WARPCC_DRIVER_TRANSCRIPT_H
#define WARPCC_DRIVER_TRANSCRIPT_H

#include "driver/plan.h"

/* Prints what the request asks for, which is usually nothing. */
void transcript_settings(const Request *request);
void transcript_step(const Step *step);
void transcript_program(const Plan *plan);

#endif
