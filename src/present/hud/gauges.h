// The bar over a player's head, for a chapter's own rule: see `Player.gauge`.
#pragma once

#include "present/scene.h"

LayerDrawer gauges_draw;
