// Gear and trade: price tags, what gear shows in the world, the icons of what
// is worn, and the words of whatever a player stands at or has just taken.
#pragma once

#include "view/scene.h"

LayerPainter gear_paint_world; // over the bodies
LayerPainter gear_paint_tags;  // words over wares and folk

// Over the HUD.
void gear_paint_hud(Canvas *canvas, const Scene *scene);
