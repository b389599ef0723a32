// Where each player looks from. Every peer steps every camera, so none of this
// depends on who is local: the view only chooses among them.
#pragma once

#include "game/sim/game.h"

// The world that fills the screen at 2x, or a quarter of it at 1x.
#define VIEW_WIDTH_PX 480
#define VIEW_HEIGHT_PX 270
// Half the screen at 1x could be taller, but would see beyond what is awake.
#define VIEW_MAX_HEIGHT_PX 400

// The centre is kept as an offset from a whole-pixel focus. A runner then holds
// still on the screen, where two rounded positions would jitter against each other.
typedef struct {
    int32_t focus_x_px, focus_y_px;
    Fixed lead_x;       // ahead of a runner
    Fixed lag_x, lag_y; // behind a focus that has moved, or toward where a player looks
    Box awake_px;       // it may show nothing outside this
    Box sight_px;       // and must show all of this that is inside the floor
    uint8_t shake;      // falls by one a tick
    uint8_t subject;    // the player whom a player's camera follows
    bool low;           // the floor's end holds its subjects near the bottom of the view
    uint8_t unused;
} Camera;

typedef struct {
    Camera own[MAX_PLAYERS];
    Camera shared; // holds every subject, unless they are `apart`; the title's too
    bool apart;    // one view cannot hold them all, so a shared screen splits
    bool placed;   // false until the first step on a floor, which cuts instead of gliding
    uint8_t unused[2];
} Cameras;

// The floor must have been made.
void cameras_step(Cameras *cameras, const Game *game);

// Shakes each camera by up to `ticks`, and less the farther it is from the point.
void cameras_shake(Cameras *cameras, int x_px, int y_px, int ticks);

// The pixels of the floor that a camera shows: VIEW_WIDTH_PX by `height_px`, or
// less if the floor is smaller. `tick` drives the shake.
Box camera_window(const Camera *camera, int height_px, uint32_t tick);
