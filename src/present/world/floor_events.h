// How floor events show. Darkness is in light.h and screen_effects.h.
#pragma once

#include "present/hud/notice_stack.h"

LayerDrawer floor_events_draw_air; // a gale's streaks, and the snores of a slumber

// The announcement, and a gold rush's clock.
void floor_events_post(NoticeStack *notices);
