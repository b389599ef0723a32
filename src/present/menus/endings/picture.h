// What the endings' animations share. Each frame is a function of how long the ending has run.
#pragma once

#include "present/actors/explorers.h"
#include "present/menus/rows.h"

// They are drawn at 4x.
#define PICTURE_WIDTH (UI_WIDTH / 2)
#define PICTURE_HEIGHT (UI_HEIGHT / 2)
#define PICTURE_GROUND_Y 104

// Two arches in each period, one up and one down, much like a sine.
int picture_wave(int time, int period, int height);

void picture_disc(Canvas *canvas, int x, int y, int radius, Tint tint);

// From a wavy line down to the ground.
void picture_hills(Canvas *canvas, int base_y, int period, int height, Tint tint);

// Hides a change of scene that comes when `time` is `cut`. Call it last.
void picture_fade(Canvas *canvas, int time, int cut);

// The two animations, each in the file of its name.
void far_side_draw(Canvas *canvas, const Scene *scene, int time);
void homecoming_draw(Canvas *canvas, const Scene *scene, int time);
