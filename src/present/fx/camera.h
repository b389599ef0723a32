// Whom each camera follows, and when a shared screen splits. Every peer steps every camera, so
// none of this depends on who is local: scene.c only chooses among them.
#pragma once

#include "engine/draw/camera.h"
#include "game/sim/game.h"

// The world that fills the screen at 2x, or a quarter of it at 1x.
#define VIEW_WIDTH_PX 480
#define VIEW_HEIGHT_PX 270
// Half the screen at 1x could be taller, but would see beyond what is awake.
#define VIEW_MAX_HEIGHT_PX 400

// Cameras are numbered by their players, and then comes this one. It holds every player, unless
// they are `apart`, and it is the title's too.
#define SHARED_CAMERA MAX_PLAYERS

// Each must show all that could attack its players, and is limited to what is awake.
typedef struct {
    Camera list[SHARED_CAMERA + 1];
    bool near_bottom[SHARED_CAMERA + 1]; // the floor's end holds its players low in the view
    uint8_t watched[MAX_PLAYERS];        // the player whom each player's camera follows
    bool apart;                          // one view cannot hold them all, so a shared screen splits
    bool placed; // false until the first step on a floor, which cuts instead of easing
    uint8_t unused[1];
} Cameras;

// The floor must have been made.
void cameras_step(Cameras *cameras, const Game *game);

// Shakes each camera by up to `ticks`, and less the farther it is from the point.
void cameras_shake(Cameras *cameras, int x_px, int y_px, int ticks);
