// A wire across a gap of three tiles. It lets anything slow slip past, and cuts the first thing
// that falls through it fast, which snaps it. It sings while a fast faller is on the way.
#include "content/chapters/sinkhole/updraft.h"
#include "game/sim/things/trap.h"

#define CUTTING_SPEED FIXED(6) // more than that of coming down from a jump
#define SINGING_HEIGHT (LEAST_WARNING_TICKS * BODY_FALL_SPEED + TILE_SIZE)
#define END_REACH (2 * TILE_SIZE)

typedef struct {
    bool strung; // it has had rock at both ends
} Wire;
KIND_STATE(Wire, wire_of);

static Blow cut_of(const Thing *wire) {
    Blow blow = harm_blow_of(wire);
    blow.force = 0; // the fall goes on along its line
    blow.stun_ticks = 0;
    return blow;
}

static bool has_lost_an_end(const Game *game, Thing *wire) {
    const bool was_strung = wire_of(wire)->strung;
    wire_of(wire)->strung =
        ai_layers(game, wire, -END_REACH, 0) & ai_layers(game, wire, END_REACH, 0) & TILE_SOLID;
    return was_strung && !wire_of(wire)->strung;
}

static void sing(Game *game, Thing *wire) {
    const Player *player = ai_nearest(game, wire, 3 * TILE_SIZE, SINGING_HEIGHT);
    const bool sings = player && ai_dy(wire, player) < 0 &&
                       player->mover.body.vy > UPDRAFT_BRAKED_SPEED + FIXED(1);
    if (sings && wire->phase == AI_IDLE) {
        ai_event(game, wire, EVENT_CHARGE_UP);
    }
    ai_enter(wire, sings ? AI_WARN : AI_IDLE);
}

static void think(Game *game, Thing *wire) {
    wire->resting = true;
    sing(game, wire);
    if (has_lost_an_end(game, wire)) {
        harm_destroy(game, wire);
        return;
    }
    EACH_THING_IN (thing, &game->things, box_grown(body_box(&wire->body), 0, FIXED(2))) {
        if (thing->body.vy >= CUTTING_SPEED && trap_feels_thing(game, thing)) {
            const Blow cut = cut_of(wire);
            harm_destroy(game, wire);
            harm_thing(game, thing, cut);
            return;
        }
    }
}

// A dive behind a plumb bob breaks it first.
static bool on_touch(Game *game, Thing *wire, Player *player) {
    if (player->mover.body.vy >= CUTTING_SPEED && !game->enemies_frozen) {
        if (!player->worn.air.diving) {
            harm_player(game, player, cut_of(wire));
        }
        harm_destroy(game, wire);
    }
    return true;
}

DEFINE_KIND(TAUT_WIRE) = {
    .text = {.name = "TAUT WIRE",
             .epitaph = "SLICED BY A TAUT WIRE",
             .entry = "CUTS ONLY WHAT FALLS FAST. BRAKE, OR SEND A STONE DOWN FIRST."},
    .rules = {.size_px = {46, 5},
              .health = 1,
              .damage = 1,
              .traits = TRAP_TRAITS,
              .think = think,
              .on_touch = on_touch},
    .spawns = {.chapters = IN(SINKHOLE)}, // only mid_air.c places it
    .look = {.sprite = SPRITE_TAUT_WIRE, .poses = {1, 2}, .frame_ticks = 2},
};
