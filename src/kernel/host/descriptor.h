#ifndef WARPCC_DESCRIPTOR_H
#define WARPCC_DESCRIPTOR_H

/* The global that holds the WarpccModule. */
#define DESCRIPTOR_NAME "warpcc.module"
/* What is added to the name of each device symbol. */
#define DEVICE_SUFFIX ".device"

#endif
