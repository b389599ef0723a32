// A rope flies up until it meets rock or runs out, hooks there, and unrolls.
// `timer` counts the flight, and then the ticks to the next tile; 0 is done.
#include "content/define.h"
#include "content/kinds/basics.h"
#include "game/sim/things/wake.h"

#define FLIGHT_SPEED FIXED(8)
#define UNROLL_TICKS 3

static int hook_row(const Thing *rope) {
    return tile_containing(body_box(&rope->body).top);
}

Box rope_box(const Thing *rope) {
    const int column = tile_containing(rope->body.x);
    return (Box){tile_start(column), tile_start(hook_row(rope)), tile_start(column + 1),
                 tile_start(hook_row(rope) + rope->phase)};
}

void rope_launch(Thing *rope, bool upward) {
    rope->timer = upward ? (ROPE_TILES - 1) * TILE_SIZE / FLIGHT_SPEED : 1;
    rope->body.vy = upward ? -FLIGHT_SPEED : 0;
}

static void rope_think(Game *game, Thing *rope) {
    Body *body = &rope->body;
    if (rope->phase == 0) {
        const bool stopped = body->vy == 0 || body_shift_y(body, &game->terrain, body->vy);
        if (count_down(&rope->timer) || stopped) {
            body->y = tile_start(hook_row(rope)) + FIXED(body->height_px);
            body->vy = 0;
            rope->phase = 1;
            rope->timer = UNROLL_TICKS;
            events_add(&game->events, EVENT_ROPE_CATCH, 0, body->x, body->y);
        }
        return;
    }
    const int column = tile_containing(body->x);
    const int next_row = hook_row(rope) + rope->phase;
    rope->resting = true;
    if (rope->timer > 0 && wake_has_tile(game, column, next_row) && count_down(&rope->timer) &&
        !(tilemap_layers(&game->terrain.map, column, next_row) & TILE_BLOCKING)) {
        rope->phase++;
        rope->timer = rope->phase < ROPE_TILES ? UNROLL_TICKS : 0;
    }
}

// It hangs `phase` tiles, counting the one that its hook is in; 0 while in flight.
DEFINE_KIND(ROPE) = {
    .text = {.name = "ROPE", .entry = "REACHES EIGHT TILES. CROUCH AT AN EDGE TO LET ONE DOWN."},
    .rules = {.size_px = {4, 4}, .worth = 10000, .traits = TRAIT_FIXED, .think = rope_think},
};
