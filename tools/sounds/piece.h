// Renders a score as one clip for each different bar. A clip holds every voice,
// so the console's uneven starts cannot pull them apart, and rings on past the
// bar line, so that those starts leave no gap.
#pragma once

#include "tools/sounds/compiled.h"
#include "tools/sounds/score.h"

void piece_render(const Score *score, Compiled *bank);
