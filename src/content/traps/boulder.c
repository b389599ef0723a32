// A boulder rumbles, drops from the roof, and rolls through rock until it is spent.
#include "content/define.h"
#include "game/sim/floor/dig.h"
#include "game/sim/things/harm.h"

#define WARNING_TICKS 70
#define DISTANCE_TILES 6
#define HEIGHT_TILES 2
#define TOP_SPEED FIXED_RATIO(9, 4) // a little under a run
#define ACCELERATION 14
#define RUMBLE_TICKS 12
#define STRENGTH_TILES 22 // how many it can break

typedef struct {
    uint8_t tiles_broken;
} Boulder;
KIND_STATE(Boulder, boulder_of);

// Takes it from the altar, where it was made, to the roof. It comes from the nearer side of the
// floor, so that there is somewhere to run.
static void on_spawn(Game *game, Thing *boulder) {
    const int altar_x = tile_containing(boulder->body.x);
    const int altar_y = tile_containing(boulder->body.y - FIXED_EPSILON);
    boulder->facing = 2 * altar_x < game->plan.width ? 1 : -1;
    const int x = int_clamp(altar_x - boulder->facing * DISTANCE_TILES, 2, game->plan.width - 2);
    boulder->body.x = tile_start(x);
    boulder->body.y = tile_start(int_max(altar_y - HEIGHT_TILES, 3));
    boulder->timer = WARNING_TICKS;
    boulder->pose = POSE_HIDDEN;
    things_note_place(&game->things, boulder);
}

// Breaks the rock and planks in a box. Returns how many tiles went.
static int smash(Game *game, const Thing *boulder, Box box) {
    int count = 0;
    for (int y = tile_containing(box.top); tile_start(y) < box.bottom; y++) {
        for (int x = tile_containing(box.left); tile_start(x) < box.right; x++) {
            const bool holds = tilemap_layers(&game->terrain.map, x, y) & TILE_SUPPORT;
            count += dig_tile(game, x, y, boulder->blame) && holds;
        }
    }
    return count;
}

static void roll(Game *game, Thing *boulder) {
    Body *body = &boulder->body;
    body->dropping = true;
    body_launch(
        body,
        int_approach(body->vx, boulder->facing * TOP_SPEED, body->grounded ? ACCELERATION : 0),
        int_min(body->vy + BODY_GRAVITY, BODY_FALL_SPEED));
    const Body before = *body;
    const unsigned hits = body_move(body, &game->terrain);
    if (((hits & BODY_HIT_GROUND) && before.vy > FIXED(2)) || (hits & BODY_HIT_WALL)) {
        events_add(&game->events, EVENT_CRASH, 0, body->x, body->y);
    }
    const Blow blow = {.damage = kind_rules(THING_BOULDER).damage,
                       .cause = CAUSE_THING + THING_BOULDER,
                       .from_x = body->x,
                       .force = FIXED(3),
                       .pierces = true,
                       .blame = boulder->blame};
    harm_area(game, box_grown(body_box(body), -FIXED(3), -FIXED(2)), blow, boulder, 0);
    if (hits & BODY_HIT_WALL) {
        const int broken = smash(game, boulder, box_grown(body_box(body), FIXED(2), 0));
        body->vx = (int16_t)(before.vx * 3 / 4);
        boulder_of(boulder)->tiles_broken += (uint8_t)broken;
        if (broken == 0 || boulder_of(boulder)->tiles_broken >= STRENGTH_TILES) {
            harm_destroy(game, boulder);
        }
    }
}

static void think(Game *game, Thing *boulder) {
    chain_blame(boulder, boulder->blame);
    boulder->pose = boulder->timer > 0 ? POSE_HIDDEN : 0;
    if (game->floor_ticks % RUMBLE_TICKS == 0) {
        events_add(&game->events, EVENT_RUMBLE, 0, boulder->body.x, boulder->body.y);
    }
    if (boulder->timer == 0) {
        roll(game, boulder);
    } else if (count_down(&boulder->timer)) {
        smash(game, boulder, body_box(&boulder->body));
        events_add(&game->events, EVENT_CRASH, 0, boulder->body.x, boulder->body.y);
        if (!body_fits(body_box(&boulder->body), &game->terrain)) {
            harm_destroy(game, boulder);
        }
    }
}

// Unseen while `timer` runs: dust warns of where it will drop.
DEFINE_KIND(BOULDER) = {
    .text = {.name = "BOULDER",
             .epitaph = "ROLLED FLAT BY A BOULDER",
             .entry = "GOES THROUGH ROCK UNTIL IT IS SPENT. YOU ARE A LITTLE FASTER."},
    .rules = {.size_px = {28, 28},
              .damage = DAMAGE_BLAST,
              .worth = 50,
              .traits = TRAIT_FIXED,
              .think = think,
              .on_spawn = on_spawn},
    .look = {.sprite = SPRITE_BOULDER, .poses = {4}, .frame_ticks = 4},
};
