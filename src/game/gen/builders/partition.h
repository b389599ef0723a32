// Binary space partition of a box.
#pragma once

#include "engine/box.h"

#define MAX_PARTS 39

typedef struct {
    Box box;
    int halves; // the index of the first of its two halves; 0 if it is a leaf
} Part;

// Splits `area` at random, across or down, until each part is under twice the
// least size both ways or the array is full. Part 0 is the area, and halves come
// after their whole. The least sizes are at least 1. Returns how many parts there are.
int partition_split(Box area, int least_width, int least_height, Part parts[MAX_PARTS]);
