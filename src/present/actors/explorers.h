// Draws the players' characters, which are called explorers, and their ghosts.
#pragma once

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

typedef struct {
    Sprite sprite;
    Tint tint; // of their number and marker
} ExplorerLook;

extern const ExplorerLook explorer_looks[MAX_PLAYERS];

LayerDrawer explorers_draw;
LayerDrawer explorers_draw_ghosts;
