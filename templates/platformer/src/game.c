#include "src/game.h"

#include "levels.h"
#include "sounds.h"
#include "zx.h"

#define RUN_SPEED FIXED(2)
#define JUMP_SPEED FIXED(6)

static const TileDef tile_defs[TILE_MAX_KINDS] = {
    [DIRT] = {.layers = TILE_SOLID},
    [GRASS] = {.layers = TILE_SOLID},
    [PLANK] = {.layers = TILE_ONE_WAY},
    [RAMP_UP] = {.layers = TILE_SLOPE},
    [RAMP_DOWN] = {.layers = TILE_SLOPE, .traits = TILE_RISES_LEFT},
    [SLIME] = {.traits = TILE_IS_SLOT},
};

// A chunk is dropped when everyone has left it, and painted again if they come back.
static void paint(const void *context, Tile tiles[CHUNK_TILES], int chunk_x, int chunk_y) {
    const World *world = context;
    level_paint(&world->level, tiles, chunk_x, chunk_y);
    for (int i = 0; i < CHUNK_TILES; i++) {
        if (tiles[i] == COIN &&
            changed_tiles_get(&world->changed, chunk_x * CHUNK_SIDE + i % CHUNK_SIDE,
                              chunk_y * CHUNK_SIDE + i / CHUNK_SIDE)) {
            tiles[i] = LEVEL_EMPTY;
        }
    }
}

static void play(Game *game, Sound sound) {
    if (game->tick >= AUDIO_FIRST_TICK) {
        mixer_play(&game->mixer, (Cue){.sound = (uint8_t)sound, .volume = VOLUME_FULL}, NULL);
    }
}

static CameraTarget camera_target(const World *world, const Body *body) {
    const int x = fixed_floor(body->x);
    const int y = fixed_floor(body->y);
    return (CameraTarget){
        .x_px = x,
        .y_px = y,
        .speed_x = body->vx,
        .must_show_px = {x - 96, y - 64, x + 96, y + 48},
        .limit_px = {0, 0, world->level.width * TILE_PX, world->level.height * TILE_PX}};
}

static void put_at_start(const World *world, Player *player) {
    player->body = (Body){.x = tile_middle(world->start_x),
                          .y = tile_start(world->start_y + 1),
                          .half_width_px = 4,
                          .height_px = 13};
    const CameraTarget target = camera_target(world, &player->body);
    camera_cut(&player->camera, &target);
}

// It follows every player and never the camera, so that all peers hold the same chunks.
static Anchors stream_chunks(Game *game) {
    Anchors anchors = {.count = game->player_count};
    for (int i = 0; i < anchors.count; i++) {
        const Body *body = &game->players[i].body;
        anchors.list[i] = (Anchor){tile_containing(body->x), tile_containing(body_middle_y(body))};
    }
    chunk_stream_step(&game->world.terrain.map, &anchors, paint, &game->world);
    return anchors;
}

void game_start_level(Game *game, int number) {
    World *world = &game->world;
    ZERO(*world);
    game->level_number = number % LEVELS_END;
    world->level = level_open(game->level_number);
    level_find(&world->level, START, &world->start_x, &world->start_y);
    tilemap_start(&world->terrain.map, world->level.width, world->level.height, tile_defs);
    for (int i = 0; i < game->player_count; i++) {
        put_at_start(world, &game->players[i]);
    }
    stream_chunks(game);
}

static void run_and_jump(Game *game, Player *player, uint32_t held) {
    Body *body = &player->body;
    const int way = (int)(held >> ZX_RIGHT & 1) - (int)(held >> ZX_LEFT & 1);
    const bool jumps = body->grounded && ((held & ~player->held) >> ZX_A & 1);
    // Letting go cuts a jump short.
    const Fixed gravity = body->vy < 0 && !(held >> ZX_A & 1) ? 3 * BODY_GRAVITY : BODY_GRAVITY;
    body->dropping = held >> ZX_DOWN & 1;
    body_launch(body, int_approach(body->vx, way * RUN_SPEED, RUN_SPEED / 6),
                jumps ? -JUMP_SPEED : int_min(body->vy + gravity, BODY_FALL_SPEED));
    body_move(body, &game->world.terrain);
    player->facing = way ? way : player->facing;
    player->held = held;
    if (jumps) {
        play(game, SOUND_JUMP);
    }
}

// Landing on one kills it. Returns true if the player has met one in any other way.
static bool meet_slimes(Game *game, Body *body) {
    const EntityPool slimes = POOL(&game->world.slimes);
    PoolSearch search = pool_search(slimes, body_box(body));
    Slime *slime = pool_search_next(slimes, &search);
    if (slime && body->vy > 0) {
        pool_remove(slimes, slime);
        body_launch(body, body->vx, -JUMP_SPEED);
        play(game, SOUND_HIT);
        return false;
    }
    return slime != NULL;
}

// Returns the tile that they are in.
static Tile step_player(Game *game, int index, uint32_t held) {
    World *world = &game->world;
    Player *player = &game->players[index];
    run_and_jump(game, player, held);
    const int x = tile_containing(player->body.x);
    const int y = tile_containing(body_middle_y(&player->body));
    const Tile tile = tilemap_at(&world->terrain.map, x, y);
    if (tile == COIN) {
        tilemap_set(&world->terrain.map, x, y, LEVEL_EMPTY);
        changed_tiles_set(&world->changed, x, y);
        game->gathering[index] = ++player->coins;
        save_timer_seal_within(&game->save_timer, TICKS_PER_SECOND);
        play(game, SOUND_COIN);
    }
    if (meet_slimes(game, &player->body) || tile == SPIKES) {
        put_at_start(world, player);
        play(game, SOUND_HIT);
    }
    const CameraTarget target = camera_target(world, &player->body);
    camera_follow(&player->camera, &target);
    return tile;
}

void game_step(Game *game, const uint32_t buttons[MAX_PLAYERS]) {
    if (++game->tick >= AUDIO_FIRST_TICK) {
        mixer_step(&game->mixer);
        music_step(&game->music, PIECE_THEME, VOLUME_FULL, NULL);
    }
    bool finished = false;
    for (int i = 0; i < game->player_count; i++) {
        finished |= step_player(game, i, buttons[i]) == FLAG;
    }
    const Anchors anchors = stream_chunks(game);
    slimes_step(&game->world, &anchors);
    if (finished) {
        game_start_level(game, game->level_number + 1);
    }
    save_timer_step(&game->save_timer, game->gathering, game->sealed, sizeof game->sealed);
}
