/* findings.h: what the doctor has found, and its two forms: text as it comes, or one JSON object at the end. */
#ifndef WARPCC_DRIVER_DOCTOR_FINDINGS_H
#define WARPCC_DRIVER_DOCTOR_FINDINGS_H

#include "driver/text.h"

typedef enum {
    SECTION_WARPCC,
    SECTION_COMPILERS,
    SECTION_TOOLKITS,
    SECTION_GPUS,
    SECTION_TOOLS,
    SECTION_ROUTES
} Section;

/* Something is a fault only if it is broken, or if it is absent and the user has asked for it. */
typedef enum { STATUS_OK, STATUS_NOTE, STATUS_FAULT } Status;

/* Any text but `name` may be NULL. */
typedef struct {
    Status status;
    const char *name, *version, *path, *detail, *fix;
} Finding;

typedef struct Findings Findings;

Findings *findings_begin(bool as_json);
/* Those of a section are added together. */
void findings_add(Findings *findings, Section section, Finding finding);
/* Returns whether there was no fault. */
bool findings_end(Findings *findings);

#endif
