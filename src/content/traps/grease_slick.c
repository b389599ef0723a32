// A grease slick sends whatever hurries over it flying, to bowl over what is beyond. It does no
// harm of its own. Fire makes three tiles of flame of it, and water washes it away.
#include "content/define.h"
#include "content/items/junk.h"
#include "content/reactions/fire.h"
#include "game/sim/things/trap.h"

#define SPREAD FIXED(4)
#define RUN_OUT_TILES 3
#define PLAYER_SLIP_SPEED FIXED(2) // between a walk and a run
#define THING_SLIP_SPEED FIXED(1)
#define SKID_SPEED FIXED_RATIO(9, 2)
#define PLAYER_SKID_SPEED FIXED_RATIO(7, 2) // which ends within the run-out
#define SKID_RISE FIXED_RATIO(3, 2)
#define PLAYER_STUN_TICKS 30
#define CREATURE_STUN_TICKS 90

enum { SLICK_NEW, SLICK_LAID, SLICK_LIT };

// True if a skid this way ends on plain ground, or at a wall.
static bool has_run_out(const Game *game, const Thing *slick, int way) {
    for (int tiles = 1; tiles <= RUN_OUT_TILES; tiles++) {
        const Fixed dx = way * tile_start(tiles);
        const unsigned here = ai_layers(game, slick, dx, 0);
        if (here & TILE_BLOCKING) {
            return tiles > 1;
        }
        const unsigned ground = ai_layers(game, slick, dx, TILE_SIZE);
        if ((here & (TILE_HAZARD | TILE_LIQUID)) || !(ground & TILE_SUPPORT) ||
            (ground & TILE_SLIPPERY)) {
            return false;
        }
    }
    return true;
}

static void trip_players(Game *game, const Thing *slick, Box grease) {
    for (int i = 0; i < game->run.player_count; i++) {
        Player *player = &game->players[i];
        const Body *body = &player->mover.body;
        const bool runs_on = int_sign(slick->body.x - body->x) * body->vx >= PLAYER_SLIP_SPEED;
        if (player->status == PLAYER_ALIVE && body->grounded && player->stun_ticks == 0 &&
            runs_on && box_overlaps(grease, body_box(body))) {
            mover_knock(&player->mover, int_sign(body->vx) * PLAYER_SKID_SPEED, -SKID_RISE);
            player->stun_ticks = PLAYER_STUN_TICKS;
            ai_event(game, slick, EVENT_SPRING);
        }
    }
}

// Returns false if running water has reached it.
static bool trip_things(Game *game, const Thing *slick, Box grease) {
    EACH_THING_IN (thing, &game->things, grease) {
        const Fixed speed = int_abs(thing->body.vx);
        const bool walks = thing_is_creature(thing) && !thing->holder && thing->steady_ticks == 0 &&
                           !thing_has(thing, TRAIT_HEAVY | TRAIT_ANCHORED | TRAIT_PHASES);
        if (thing->kind == THING_WATER_GUSH) {
            return false;
        }
        if ((walks || thing_is_loose_junk(thing)) && thing->body.grounded &&
            speed >= THING_SLIP_SPEED && speed < SKID_SPEED) {
            thing_launch(thing, int_sign(thing->body.vx) * SKID_SPEED, -SKID_RISE);
            thing->untouched = false;
            if (walks && thing->stun_ticks == 0) {
                thing->stun_ticks = CREATURE_STUN_TICKS;
            }
            ai_event(game, slick, EVENT_SPRING);
        }
    }
    return true;
}

static void flare_up(Game *game, Thing *slick) {
    const Thing was = *slick;
    things_remove(&game->things, slick);
    for (int dx = -1; dx <= 1; dx++) {
        fire_start(game, tile_containing(was.body.x) + dx, tile_containing(was.body.y), was.blame);
    }
}

// Where a skid could end in a fall, it removes itself before it is seen.
static void think(Game *game, Thing *slick) {
    const Box grease = box_grown(body_box(&slick->body), SPREAD, 0);
    slick->resting = true;
    if (slick->phase == SLICK_LIT) {
        flare_up(game, slick);
    } else if (slick->phase == SLICK_NEW) {
        slick->phase = SLICK_LAID;
        if (!has_run_out(game, slick, -1) || !has_run_out(game, slick, 1)) {
            things_remove(&game->things, slick);
        }
    } else if (ai_in_sight(game, slick)) {
        trip_players(game, slick, grease);
        if (!trip_things(game, slick, grease) || (ai_layers(game, slick, 0, 0) & TILE_LIQUID) ||
            !trap_is_held_up(game, slick, TRAP_ON_FLOOR)) {
            things_remove(&game->things, slick);
        }
    }
}

static void on_fire(Game *game, Thing *slick, Blame blame) {
    if (slick->phase != SLICK_LIT) {
        slick->phase = SLICK_LIT;
        chain_pass(game, slick, blame);
    }
}

// It has no health, so that nothing that slides over it strikes it.
DEFINE_KIND(GREASE_SLICK) = {
    .text = {.name = "GREASE SLICK",
             .entry = "WALK, OR JUMP IT. WHATEVER RUNS OVER IT GOES FLYING. IT BURNS WELL."},
    .rules = {.size_px = {16, 4}, .traits = TRAP_TRAITS, .think = think, .on_fire = on_fire},
    .spawns = {.where = SPAWN_ON_GROUND,
               .weight = 10,
               .chapters = IN(CATACOMBS) | IN(FOUNDRY) | IN(ARCHIVE)},
    .look = {.sprite = SPRITE_GREASE_SLICK, .poses = {2}, .frame_ticks = 16},
};
