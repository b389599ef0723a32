// Each player's supplies and gear, the party's progress, and the lines between panes.
#pragma once

#include "present/scene.h"

// A screen that is split in four shows the world at half size, and so the HUD too.
static inline int hud_scale(const Scene *scene) {
    return scene->pane_count > 2 ? 1 : 2;
}

void hud_draw(Canvas *canvas, const Scene *scene);
