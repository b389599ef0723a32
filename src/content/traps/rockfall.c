// A stone shakes loose from the roof, sheds dust for a moment, and falls. Tremors and the altar's
// curse bring these.
#include "content/traps/rockfall.h"
#include "content/define.h"
#include "game/sim/things/trap.h"

#define ROOF_TILES (SIGHT_Y / TILE_SIZE)
#define LOOSE_TICKS 40

void rockfall_start(Game *game, Fixed x, Fixed y) {
    Thing made = thing_made(THING_LOOSE_ROOF, tile_middle(tile_containing(x)), y);
    const int tiles = trap_clearance(game, &made, 0, -1, ROOF_TILES + 1);
    if (tiles > 0 && tiles <= ROOF_TILES && game->things.count < MAX_THINGS - THINGS_RESERVED) {
        const int row = tile_containing(body_middle_y(&made.body)) - tiles + 1;
        things_add(&game->things, THING_LOOSE_ROOF, made.body.x,
                   tile_start(row) + FIXED(made.body.height_px));
    }
}

static void think(Game *game, Thing *stone) {
    if (stone->timer++ % (LOOSE_TICKS / 2) == 0 && stone->timer < LOOSE_TICKS) {
        ai_event(game, stone, EVENT_CRUMBLE);
    }
    stone->facing = stone->timer & 4 ? 1 : -1; // it shakes
    if (stone->timer >= LOOSE_TICKS) {
        shot_fire(game, stone, THING_FALLING_ROOF, 0, 0, SHOT_TICKS);
        things_remove(&game->things, stone);
    }
}

DEFINE_KIND(LOOSE_ROOF) = {
    .text = {.name = "ROCKFALL", .entry = "DUST FIRST, AND THEN THE STONE. DO NOT STAND AND LOOK."},
    .rules = {.size_px = {10, 10}, .traits = TRAIT_FIXED | TRAIT_FLEETING, .think = think},
    .look = {.sprite = SPRITE_LOOSE_ROOF},
};

DEFINE_KIND(FALLING_ROOF) = {
    .text = {.name = "ROCKFALL", .epitaph = "BURIED BY A ROCKFALL"},
    .rules = {.size_px = {10, 10}, .damage = 1, .traits = SHOT},
    .look = {.sprite = SPRITE_LOOSE_ROOF},
};
