#include "host.h"

int calls;

void count_call() { calls++; }
