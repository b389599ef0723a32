// The magpie swoops to where its target is heading, and takes what they hold, or else the dearest
// thing that they wear. It pecks only those who have neither. It then keeps just out of reach, but
// its load brings it down every few seconds, and any blow makes it let go.
#include "content/chapters/nest/drift.h"
#include "game/sim/player/hands.h"
#include "game/sim/player/touch.h"

#define SWOOP_TICKS 14
#define SWOOP_SPEED FIXED(5)
#define FLEE_SPEED FIXED(2)
#define FLEE_DX (4 * TILE_SIZE)
#define FLEE_DY (3 * TILE_SIZE)
#define FLEE_TICKS 170 // it then sinks, until its timer is full
#define GRIP_REACH FIXED(8)
#define LOAD_DY FIXED(7)
#define GETAWAY_TICKS 40 // before stolen gear can be had back by touching it

enum { MAGPIE_LADEN = AI_PHASE_COUNT };

static const AiCycle cycle = {
    .warn_ticks = 24,
    .strike_ticks = SWOOP_TICKS + 8,
    .rest_ticks = 90,
    .warn_event = EVENT_RATTLE,
    .strike_event = EVENT_WHOOSH,
};

static void swoop(Game *game, Thing *magpie) {
    const Player *player = ai_nearest(game, magpie, SIGHT_X, SIGHT_Y);
    if (player) {
        const Fixed dx = ai_dx_ahead(magpie, player, SWOOP_TICKS);
        thing_launch(magpie, int_clamp(dx / SWOOP_TICKS, -SWOOP_SPEED, SWOOP_SPEED),
                     ai_dy(magpie, player) / SWOOP_TICKS);
        ai_face(magpie, &player->mover.body);
    }
}

static void flee(Game *game, Thing *magpie) {
    Thing *load = drift_find(game, box_grown(body_box(&magpie->body), GRIP_REACH, GRIP_REACH));
    if (!load) {
        ai_enter(magpie, AI_REST);
        return;
    }
    drift_hold(game, magpie, load, LOAD_DY);
    const Player *player = ai_nearest(game, magpie, SIGHT_X, SIGHT_Y);
    if (magpie->timer == UINT8_MAX) {
        magpie->timer = 0;
    } else if (player && magpie->timer >= FLEE_TICKS) {
        magpie->pose = AI_REST;
        ai_steer(magpie, 0, ai_dy(magpie, player) - LOAD_DY, DRIFT_FALL_SPEED);
    } else if (player) {
        magpie->facing = ai_dx(magpie, player) > 0 ? -1 : 1;
        ai_steer(magpie, ai_dx(magpie, player) + magpie->facing * FLEE_DX,
                 ai_dy(magpie, player) - FLEE_DY, FLEE_SPEED);
    } else {
        ai_steer(magpie, 0, 0, 0);
    }
}

static void think(Game *game, Thing *magpie) {
    ai_run(game, magpie, &cycle);
    if (magpie->phase == MAGPIE_LADEN) {
        flee(game, magpie);
    } else if (ai_just_began(magpie, AI_STRIKE)) {
        swoop(game, magpie);
    } else if (magpie->phase == AI_IDLE) {
        ai_roost(game, magpie);
    } else if (magpie->phase != AI_STRIKE) {
        body_launch(&magpie->body, 0, 0);
    }
    const Player *player = ai_spot(game, magpie, AI_FULL_SIGHT, 4);
    if (player) {
        ai_warn(game, magpie, &cycle, player);
    }
}

static ThingKind dearest_worn(const Player *player) {
    ThingKind dearest = THING_NONE;
    for (int place = 0; place < worn_count; place++) {
        const ThingKind kind = worn_kind_at(place);
        if ((player->worn.gear >> place & 1) &&
            kind_rules(kind).worth > kind_rules(dearest).worth) {
            dearest = kind;
        }
    }
    return dearest;
}

// Returns what has been taken from the player and now lies loose, or NULL.
static Thing *rob(Game *game, Player *player) {
    const ThingId held_id = player->held;
    const Thing *held = things_find(&game->things, held_id);
    if (held && !held->for_sale) {
        hands_let_go(game, player, 0, 0);
        return things_find(&game->things, held_id);
    }
    const ThingKind kind = dearest_worn(player);
    const Body *body = &player->mover.body;
    Thing *gear = kind == THING_NONE ? NULL : things_add(&game->things, kind, body->x, body->y);
    if (gear) {
        worn_take_off(player, kind);
        player->worn.air.diving = false;
        gear->flash_ticks = GETAWAY_TICKS;
    }
    return gear;
}

static bool snatch(Game *game, Thing *magpie, Player *player) {
    if (magpie->stun_ticks > 0 || touch_is_stomp(player, magpie)) {
        return false;
    }
    Thing *loot =
        magpie->phase == AI_STRIKE && player->shield_ticks == 0 ? rob(game, player) : NULL;
    if (loot) {
        drift_hold(game, magpie, loot, LOAD_DY);
        ai_enter(magpie, (AiPhase)MAGPIE_LADEN);
        ai_event(game, magpie, EVENT_ALARM);
        thing_launch(magpie, 0, -FLEE_SPEED);
        magpie->untouched = false;
    }
    return magpie->phase == MAGPIE_LADEN;
}

DEFINE_KIND(MAGPIE) = {
    .text = {.name = "MAGPIE",
             .epitaph = "NOT WORTH ROBBING, SAID A MAGPIE",
             .entry = "TAKES WHAT YOU HOLD, OR ELSE THE BEST THAT YOU WEAR. CARRY A STONE."},
    .rules = {.size_px = {12, 10},
              .health = 1,
              .damage = 1,
              .traits = CREATURE | TRAIT_FLIES,
              .think = think,
              .on_blow = ai_whip_proof_in_strike,
              .on_touch = snatch},
    .spawns = {.where = SPAWN_UNDER_ROOF, .weight = 22, .chapters = IN(NEST)},
    .look = {.sprite = SPRITE_MAGPIE, CREATURE_POSES, .frame_ticks = 4, .hangs = true},
};
