// Draws floor events. Darkness is in light.h and screen_effects.h.
#pragma once

#include "present/hud/notice_stack.h"

LayerDrawer floor_events_draw_air; // streaks of wind, and a Z over each sleeping creature

// The event's announcement, and then its countdown if it has one.
void floor_events_post(NoticeStack *notices);
