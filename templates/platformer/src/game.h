// A race to the flag for one to four. All of the state is here. It holds no pointers, so the
// console can copy it, and go back to a copy when it has guessed a remote player's input wrongly.
#pragma once

#include "engine/draw/camera.h"
#include "engine/entities/waking.h"
#include "engine/netplay/save_timer.h"
#include "engine/sound/mixer.h"
#include "engine/sound/music.h"
#include "engine/world/level.h"

// In the order of assets/tiles.16x16.png. Beyond a level's edge, all is the first.
enum { DIRT, GRASS, PLANK, RAMP_UP, RAMP_DOWN, SPIKES, COIN, SLIME, START, FLAG };

typedef struct {
    Body body;
    Camera camera;
    int32_t coins, facing;
    uint32_t held; // a bit for each button, on the tick before
} Player;

typedef struct {
    ENTITY_FIELDS;
    int32_t facing;
} Slime;

typedef struct {
    SLEEPER_FIELDS;
    int16_t facing;
} SleepingSlime;

// This starts afresh with each level.
typedef struct {
    Terrain terrain;
    ChangedTiles changed;      // coins that are taken, and slimes that have left their tile
    POOL_OF(Slime, 32) slimes; // those near a player; when it is full, more wait their turn
    SLEEPERS_OF(SleepingSlime, 64) sleepers; // when it is full, a slime that falls asleep is lost
    Box awake[MAX_PLAYERS];
    Level level;
    int32_t start_x, start_y, ticks;
    bool crowded, retrying;
} World;

typedef struct {
    World world;
    Player players[MAX_PLAYERS];
    int32_t player_count, level_number;
    uint32_t tick;
    Mixer mixer;
    Music music;
    // Each player's coins, on their way to the save: see engine/netplay/save_timer.h.
    int32_t gathering[MAX_PLAYERS], sealed[MAX_PLAYERS];
    SaveTimer save_timer;
} Game;

// game.c: the rules, which read nothing but the state and the buttons.
void game_start_level(Game *game, int number);
void game_step(Game *game, const uint32_t buttons[MAX_PLAYERS]);

// slimes.c
void slimes_step(World *world, const Anchors *anchors);

// draw.c: reads the state, and never changes it.
void draw_view(const Game *game);

// save.c
void save_write(const Game *game);
int32_t save_most_coins(int player);
