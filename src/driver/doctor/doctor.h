/* doctor.h: `warpcc doctor [--json] [ROUTE]...`. It takes stock of the machine, and then tries each way of building. */
#ifndef WARPCC_DRIVER_DOCTOR_DOCTOR_H
#define WARPCC_DRIVER_DOCTOR_DOCTOR_H

#include "driver/text.h"

/* Takes the words after "doctor", and returns the exit status. */
int doctor_main(Strings arguments);

#endif
