/* repairs.h: for each complaint of clang's about code that nvcc takes, the change that gives it nvcc's meaning. */
#ifndef WARPCC_DRIVER_REPAIRS_H
#define WARPCC_DRIVER_REPAIRS_H

#include "driver/dialect/draft.h"

/* Where a message points. */
typedef struct {
    Draft *draft;
    const Token *token;
} Site;

typedef struct {
    /* Parts of the messages, with * for any text. A repair with a `note` is made for each such note. */
    const char *complaint, *note;
    /* One of these. It changes nothing where the source is not what it expects: the complaint is then a real one. */
    void (*at_complaint)(Site complaint);
    void (*at_note)(Site note);
    void (*at_both)(Site complaint, Site note);
} Repair;

extern const Repair repairs[];
extern const size_t repair_count;

#endif
