// The day's caves: one campaign for each date, the same for everyone. A date's seed is the date
// itself, read as hex digits: 5 January 2027 is 20270105. The console has no clock, so the date is
// dialled in.
#pragma once

#include "game/sim/game.h"

#define DAY_FIRST_YEAR 2027
#define DAY_YEARS 100

// Each counts from 0, so all zero is 1 January of the first year.
typedef enum { DATE_DAY, DATE_MONTH, DATE_YEAR, DATE_PARTS } DatePart;
typedef struct {
    uint8_t parts[DATE_PARTS];
} Date;

// Turns one part of a date, round and round. A day that the new month lacks becomes its last.
void day_turn(Date *date, DatePart part, int by);

uint32_t day_seed(Date date);

// True of a campaign whose seed is a date's.
bool day_is_run(const RunSetup *run);
