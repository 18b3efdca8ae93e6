#include "host.h"

int calls;

Point doubled(Point point) { return Point{2 * point.x, 2 * point.y, 2 * point.weight}; }
