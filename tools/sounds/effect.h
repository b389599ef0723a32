// Renders an effect's takes at the loudness that its recipe asks for.
#pragma once

#include "tools/sounds/compiled.h"
#include "tools/sounds/recipe.h"

void effect_render(const Recipe *recipe, Compiled *bank);
