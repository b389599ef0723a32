#include "game/app/stress.h"

#include "game/sim/floor/dig.h"
#include "game/sim/floor/spawn_tables.h"
#include "game/sim/player/explorer.h"
#include "game/sim/reactions/chain.h"
#include "game/sim/things/kind.h"

#define FLOOR_TICKS (30 * TICKS_PER_SECOND)
#define CHUNK_PX (CHUNK_SIDE * TILE_PX)
#define SPEED_PX 3
#define STEERING_PX 48
#define PLENTY 99
#define LITTER_A_TICK 16 // at most; enough to make up for a blast

#define CHAIN_EVERY_TICKS 16 // for one explorer after another
#define CHAIN_LENGTH 4
#define SHORT_FUSE_TICKS 24
#define LONG_FUSE_TICKS 120

void stress_start(Stress *stress, Game *game, uint32_t seed) {
    *stress = (Stress){.running = true};
    // With the assist, four deaths on one tick do not end the run.
    game_start(game, (RunSetup){.seed = seed,
                                .floor = 1,
                                .mode = RUN_ABYSS,
                                .player_count = MAX_PLAYERS,
                                .assist = true,
                                .practice = true,
                                .characters = {0, 1, 2, 3}});
}

// Goes from 0 to `span` and back.
static int bounce(uint32_t distance, int span) {
    return span - int_abs((int)(distance % (2U * (uint32_t)span)) - span);
}

// The course is diagonal and turns in the middles of chunks, so it leaves each by a corner.
static void place(const Stress *stress, Game *game, int index) {
    const uint32_t distance = game->floor_ticks * SPEED_PX;
    const int x = (1 + index % 2 * CHUNK_COLUMNS / 2) * CHUNK_PX + bounce(distance, 4 * CHUNK_PX);
    const int y = (1 + index / 2 * CHUNK_ROWS / 2) * CHUNK_PX + bounce(distance, CHUNK_PX);
    Mover *mover = &game->players[index].mover;
    const int8_t facing = mover->facing;
    *mover = mover_standing(FIXED(x + CHUNK_PX / 2 + stress->steered[index].x_px),
                            FIXED(y + CHUNK_PX / 2 + stress->steered[index].y_px));
    mover->facing = facing;
}

static void steer(int8_t *px, Input input, unsigned negative, unsigned positive) {
    const int way = buttons_axis(input, negative, positive);
    *px = (int8_t)int_approach(*px, way * STEERING_PX, 2);
}

static void keep_going(Game *game, Player *player) {
    player->status = PLAYER_ALIVE;
    player->health = player->bombs = player->ropes = PLENTY;
    player->idle_ticks = 0;
    player->carrier = 0;
    const int x = tile_containing(player->mover.body.x);
    const int y = tile_containing(body_middle_y(&player->mover.body));
    for (int dy = -1; dy <= 1; dy++) {
        for (int dx = -1; dx <= 1; dx++) {
            dig_tile(game, x + dx, y + dy, BLAME_NOBODY);
        }
    }
}

static Thing *scatter(Game *game, const Body *from, ThingKind kind, Fixed speed) {
    Thing *thing = things_add(&game->things, kind, from->x, from->y);
    if (thing) {
        const Fixed vx = rng_range(&game->rng, -speed, speed);
        body_launch(&thing->body, vx, -rng_range(&game->rng, 0, speed));
    }
    return thing;
}

static void make_trouble(Game *game) {
    const uint32_t tick = game->floor_ticks;
    if (tick % CHAIN_EVERY_TICKS == 0) {
        const Body *body = &game->players[tick / CHAIN_EVERY_TICKS % MAX_PLAYERS].mover.body;
        for (int i = 0; i < CHAIN_LENGTH; i++) {
            Thing *bomb = scatter(game, body, kind_for(JOB_BOMB), FIXED(1));
            if (bomb) {
                bomb->timer = i == 0 ? SHORT_FUSE_TICKS : LONG_FUSE_TICKS;
                chain_blame(bomb, 1);
            }
        }
    }
    for (int i = 0; i < LITTER_A_TICK && game->things.count < MAX_THINGS - CHAIN_LENGTH; i++) {
        const ThingKind kind = spawn_pick(game, SPAWN_IN_STRESS, rng_next(&game->rng));
        scatter(game, &game->players[(tick + (uint32_t)i) % MAX_PLAYERS].mover.body, kind,
                FIXED(6));
    }
}

void stress_step(Stress *stress, Game *game, Input inputs[MAX_PLAYERS]) {
    for (int i = 0; i < MAX_PLAYERS; i++) {
        steer(&stress->steered[i].x_px, inputs[i], MOVE_LEFT, MOVE_RIGHT);
        steer(&stress->steered[i].y_px, inputs[i], MOVE_UP, MOVE_DOWN);
        inputs[i] &= MOVE_LEFT | MOVE_RIGHT | INPUT_WHIP | INPUT_BOMB | INPUT_ROPE;
        // While a floor is made, this has its chunks painted round the course, not the entrance.
        place(stress, game, i);
    }
    if (game->phase != PHASE_PLAYING) {
        return;
    }
    for (int i = 0; i < MAX_PLAYERS; i++) {
        keep_going(game, &game->players[i]);
    }
    make_trouble(game);
    if (game->floor_ticks >= FLOOR_TICKS) {
        game_leave_floor(game);
        if ((game->run.floor + 1) % ABYSS_FLOORS_A_BOSS == 0) {
            game->run.floor++; // an arena is too small for the course
        }
    }
}
