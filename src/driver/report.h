/* report.h: the driver's own messages. */
#ifndef WARPCC_DRIVER_REPORT_H
#define WARPCC_DRIVER_REPORT_H

/* Ends the driver with status 1. */
__attribute__((format(printf, 1, 2))) _Noreturn void report_fatal(const char *format, ...);
__attribute__((format(printf, 1, 2))) void report_error(const char *format, ...);
__attribute__((format(printf, 1, 2))) void report_warning(const char *format, ...);

#endif
