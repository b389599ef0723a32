// Draws the players' characters, which are called explorers, and their ghosts.
#pragma once

#include "game/sim/player/character.h"
#include "present/scene.h"

#define GHOST_NUMBER_RAISE_PX 29 // from its feet to the top of its number

// The frames of every explorer's sheet. An animation has the frames up to the next name.
typedef enum {
    POSE_IDLE = 0,
    POSE_RUN = 2,
    POSE_RISE = 8,
    POSE_APEX,
    POSE_FALL,
    POSE_CROUCH,
    POSE_CRAWL,
    POSE_LOOK_UP = 14,
    POSE_HANG,
    POSE_CLIMB,
    POSE_SWIM = 20,
    POSE_WIND_UP = 23,
    POSE_STRIKE,
    POSE_THROW = 26,
    POSE_HURT,
    POSE_FLAT,
    POSE_ENTERING,
} Pose;

// A player's sheet goes by their character, and the colour of their number by their seat.
static inline Sprite explorer_sprite(const Game *game, int player) {
    return character_sprite(game->run.characters[player]);
}
extern const Tint explorer_tints[MAX_PLAYERS];

LayerDrawer explorers_draw;
LayerDrawer explorers_draw_ghosts;
