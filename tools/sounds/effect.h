// Renders an effect's takes at the loudness that its recipe asks for.
#pragma once

#include "tools/sounds/compiled.h"
#include "tools/sounds/recipe.h"

// Leaves room for the errors of packing.
#define EFFECT_HIGHEST_PEAK 0.9

// Adds an effect whose takes are finished.
void effect_add(const char *name, Track **takes, int count, Compiled *bank);

void effect_render(const Recipe *recipe, Compiled *bank);
