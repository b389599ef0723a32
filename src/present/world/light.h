// Lighting, on a console that can only tint and dither. The back wall is drawn
// dark, and then again in brighter and smaller discs round each light; small
// pieces, such as the rock's crust, take the tint of the place where they are.
#pragma once

#include "present/scene.h"

// True on a dark floor.
static inline bool light_is_scarce(const Game *game) {
    return game->floor_event.dark;
}

// How far a living player's own light reaches.
int light_lamp_radius_px(const Game *game, const Player *player);

// Lists the lights that reach a pane whose window and tiles are set.
void light_gather(Pane *pane, const Scene *scene);

// The chapter's tint for rock and scenery in a tile.
Tint light_on_tile(const Scene *scene, const Pane *pane, int x, int y);

// About the tint that the wall has at a pixel.
Tint light_on_wall(const Scene *scene, const Pane *pane, int x_px, int y_px);

LayerDrawer light_draw_wall;
