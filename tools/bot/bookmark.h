// A moment that a pilot can go back to, so that a bot can try a move before making it.
#pragma once

#include "tools/bot/pilot.h"

typedef struct {
    Pilot pilot;
    guint length;
} Bookmark;

static inline void bookmark_set(Bookmark *bookmark, const Pilot *pilot) {
    bookmark->pilot = *pilot;
    bookmark->length = pilot->buttons->len;
}

static inline void bookmark_return(const Bookmark *bookmark, Pilot *pilot) {
    *pilot = bookmark->pilot;
    g_array_set_size(pilot->buttons, bookmark->length);
}

static inline int bookmark_health(const Bookmark *bookmark) {
    return bookmark->pilot.app.game.players[0].health;
}
