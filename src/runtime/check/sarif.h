/* sarif.h: reports as SARIF 2.1.0, in the file that WARPCC_SARIF names. */
#ifndef WARPCC_RUNTIME_SARIF_H
#define WARPCC_RUNTIME_SARIF_H

#include "runtime/check/report.h"

/* Writes the whole file again, so that it is complete however the program ends. */
void sarif_write(const Report *first);

#endif
