/* msvc.h: command lines that were written for Microsoft's compiler and linker, as Visual Studio's rules write them. */
#ifndef WARPCC_DRIVER_MSVC_H
#define WARPCC_DRIVER_MSVC_H

#include "driver/request.h"

/* Restates what `request` says to cl and link in GCC's terms. Any other request stays as it is. */
void msvc_translate(Request *request);

#endif
