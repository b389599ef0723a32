// Counts the rooms, and finds those that are small edits of one another.
#pragma once

#include "tools/rooms/design.h"

// The share of two rooms' inner tiles, from 0 to 100, that differ in how they
// collide, taking whichever mirror image is closer. Rooms of different sizes give 100.
int census_difference(const Sheet *a, const Sheet *b);

#define CENSUS_LEAST_DIFFERENCE 15

// Lists how many rooms of each role and size each chapter has, and then each
// pair that differs too little. Returns the number of such pairs.
int census_report(const GPtrArray *designs, GString *report);
