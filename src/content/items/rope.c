// A rope flies up until it meets rock or runs out, hooks there, and unrolls.
// `timer` counts the flight, and then the ticks to the next tile; 0 is done.
#include "content/define.h"
#include "game/sim/player/explorer.h"
#include "game/sim/player/hands.h"
#include "game/sim/things/climbable.h"
#include "game/sim/things/wake.h"

#define FLIGHT_SPEED FIXED(8)
#define FLIGHT_TICKS ((CLIMBABLE_MOST_TILES - 1) * TILE_SIZE / FLIGHT_SPEED)
#define UNROLL_TICKS 3

// Straight up; or, when crouching at an edge, down over it.
static void on_button(Game *game, Player *player, Input input) {
    (void)input;
    const Mover *mover = &player->mover;
    const TileMap *map = &game->terrain.map;
    const int ahead = body_footing_column(&mover->body, map, mover_column(mover)) + mover->facing;
    const int row = tile_containing(mover->body.y);
    const bool over_edge =
        mover->crouching &&
        !((tilemap_layers(map, ahead, row) | tilemap_layers(map, ahead, row - 1)) & TILE_BLOCKING);
    const Fixed x = tile_middle(over_edge ? ahead : mover_column(mover));
    const Fixed y = over_edge ? tile_middle(row) : body_box(&mover->body).top + FIXED(4);
    Thing *rope = hands_take_out(game, player, &player->ropes, thing_made(THING_ROPE, x, y));
    if (rope) {
        rope->timer = over_edge ? 1 : FLIGHT_TICKS;
        rope->body.vy = over_edge ? 0 : -FLIGHT_SPEED;
        explorer_event(game, player, EVENT_ROPE_THROW);
    }
}

static void rope_think(Game *game, Thing *rope) {
    Body *body = &rope->body;
    if (rope->phase == 0) {
        const bool stopped = body->vy == 0 || body_shift_y(body, &game->terrain, body->vy);
        if (count_down(&rope->timer) || stopped) {
            body->y = tile_start(climbable_top_row(rope)) + FIXED(body->height_px);
            body->vy = 0;
            rope->phase = 1;
            rope->timer = UNROLL_TICKS;
            events_add(&game->events, EVENT_ROPE_CATCH, 0, body->x, body->y);
        }
        return;
    }
    const int column = tile_containing(body->x);
    const int next_row = climbable_top_row(rope) + rope->phase;
    rope->resting = true;
    if (rope->timer > 0 && wake_has_tile(game, column, next_row) && count_down(&rope->timer) &&
        !(tilemap_layers(&game->terrain.map, column, next_row) & TILE_BLOCKING)) {
        rope->phase++;
        rope->timer = rope->phase < CLIMBABLE_MOST_TILES ? UNROLL_TICKS : 0;
    }
}

// It hangs `phase` tiles, counting the one that its hook is in; 0 while in flight.
DEFINE_KIND(ROPE) = {
    .text = {.name = "ROPE", .entry = "REACHES EIGHT TILES. CROUCH AT AN EDGE TO LET ONE DOWN."},
    .rules = {.size_px = {4, 4},
              .worth = 10000,
              .traits = TRAIT_FIXED | TRAIT_CLIMBABLE | TRAIT_TINDER,
              .think = rope_think,
              .on_button = on_button},
    .spawns = {.job = JOB_ROPE},
    .look = {.icon = SPRITE_ROPE_COIL},
};
