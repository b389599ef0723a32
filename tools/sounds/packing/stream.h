// Writes packed clips one after another, as src/engine/sound/bank.c reads them.
#pragma once

#include "tools/sounds/packing/pack.h"
#include "tools/sounds/packing/range.h"

// Each clip is written with the odds that those before it have taught.
typedef struct {
    RangeWriter writer;
    ClipModel model;
} Stream;

void stream_add(Stream *stream, const Packed *clip);
