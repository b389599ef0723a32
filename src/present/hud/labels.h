// Text about things: price tags, shouts, and the caption of whatever a player stands at or has
// just taken.
#pragma once

#include "present/hud/notice_stack.h"

LayerDrawer labels_draw;

// True if a tag or a shout is in this box of the floor.
bool labels_overlap(const Game *game, Box box);

void labels_post_caption(NoticeStack *notices);
