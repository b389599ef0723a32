// A picture of a room's variants side by side, with those in which a player can get stuck first.
#pragma once

#include "tools/rooms/proof/proof.h"
#include "tools/tiled/picture.h"

// `verdicts` is from design_survey.
Picture *gallery_draw(const Design *design, const GArray *verdicts, const Art *art);
