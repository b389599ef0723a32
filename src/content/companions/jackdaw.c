// The jackdaw dives at a creature that is warning of an attack, and dazes it. It must then get its
// breath back, so it answers one creature of a pair, and leaves a dazed one to throw or to offer.
#include "content/companions/companion.h"
#include "content/companions/follow.h"
#include "game/sim/things/ai.h"

#define WATCH_X (5 * TILE_SIZE)
#define WATCH_Y (4 * TILE_SIZE)
#define WATCH_PERIOD_TICKS 4
#define DIVE_SPEED FIXED(6)
#define DIVE_TICKS 24
#define WINDED_TICKS 250
#define PECK_STUN_TICKS 40

enum { JACKDAW_WATCHING, JACKDAW_DIVING, JACKDAW_WINDED }; // and its poses

typedef struct {
    ThingId target;
    uint8_t ticks_left; // of this phase
} Jackdaw;
KIND_STATE(Jackdaw, jackdaw_of);

static void enter(Thing *jackdaw, int phase, int ticks) {
    jackdaw->phase = (uint8_t)phase;
    jackdaw_of(jackdaw)->ticks_left = (uint8_t)ticks;
}

static bool is_about_to_attack(const Thing *thing) {
    return thing->phase == AI_WARN && thing_is_creature(thing) &&
           !thing_has(thing, TRAIT_HEAVY | TRAIT_ANCHORED | TRAIT_PHASES | TRAIT_FIERY) &&
           !(thing->stun_ticks | thing->steady_ticks | thing->burn_ticks);
}

static void watch(Game *game, Thing *jackdaw) {
    EACH_THING_IN (thing, &game->things, box_grown(body_box(&jackdaw->body), WATCH_X, WATCH_Y)) {
        if (is_about_to_attack(thing) && ai_clear_line(game, &jackdaw->body, &thing->body)) {
            jackdaw_of(jackdaw)->target = things_id(&game->things, thing);
            enter(jackdaw, JACKDAW_DIVING, DIVE_TICKS);
            ai_event(game, jackdaw, EVENT_WHOOSH);
            return;
        }
    }
}

// The peck is nobody's doing, so it wrongs no shopkeeper and changes no tile.
static void dive(Game *game, Thing *jackdaw) {
    Thing *target = things_find(&game->things, jackdaw_of(jackdaw)->target);
    if (!target || (ai_layers(game, target, 0, 0) & TILE_LAVA)) {
        enter(jackdaw, JACKDAW_WATCHING, 0);
    } else if (box_overlaps(body_box(&jackdaw->body), body_box(&target->body))) {
        enter(jackdaw, JACKDAW_WINDED, WINDED_TICKS);
        ai_event(game, jackdaw, EVENT_SNAP);
        harm_thing(game, target,
                   (Blow){.cause = CAUSE_THING + THING_JACKDAW,
                          .from_x = jackdaw->body.x,
                          .stun_ticks = PECK_STUN_TICKS});
        if (target->stun_ticks > 0) {
            body_launch(&target->body, 0, 0); // or it would fly on, as a missile
        }
    } else {
        ai_head_for(jackdaw, &target->body, DIVE_SPEED);
    }
}

static void think(Game *game, Thing *jackdaw) {
    const Player *leader = follow_leader(game, jackdaw);
    if (count_down(&jackdaw_of(jackdaw)->ticks_left)) {
        jackdaw->phase = JACKDAW_WATCHING;
    }
    jackdaw->pose = jackdaw->phase;
    if (leader && jackdaw->phase == JACKDAW_DIVING) {
        dive(game, jackdaw);
    } else if (leader) {
        follow_on_wing(game, jackdaw, leader);
        if (jackdaw->phase == JACKDAW_WATCHING && ai_is_due(game, jackdaw, WATCH_PERIOD_TICKS)) {
            watch(game, jackdaw);
        }
    }
}

DEFINE_KIND(JACKDAW) = {
    .text = {.name = "JACKDAW",
             .epitaph = "BOWLED OVER BY A JACKDAW",
             .entry =
                 "DAZES A CREATURE THAT IS ABOUT TO ATTACK. THEN IT NEEDS FOUR SECONDS' REST."},
    .rules = {COMPANION_RULES, .size_px = {8, 8}, .traits = COMPANION_TRAITS | TRAIT_FLIES,
              .think = think},
    .look = {.sprite = SPRITE_JACKDAW, .poses = {2, 1, 1}, .frame_ticks = 6},
};
