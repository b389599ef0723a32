// The alarm bell is set off by a jump or a whip near by. Its first stroke stuns what is close,
// shatters pots, and springs every trap in earshot. Then it calls the creatures, until it is still.
#include "content/chapters/archive/noise.h"
#include "content/define.h"
#include "content/items/junk.h"
#include "game/sim/things/trap.h"

#define HEARING_TILES 3
#define HEARING_TILES_Y 4
#define SHOCK_REACH_X (2 * TILE_SIZE)
#define SHOCK_REACH_Y (3 * TILE_SIZE)
#define SHOCK_STUN_TICKS 30
#define CALL_TICKS 8
#define STROKE_TICKS 32

static const AiCycle cycle = {
    .warn_ticks = 32,
    .strike_ticks = 224,
    .rest_ticks = 120,
    .warn_event = EVENT_RATTLE,
    .strike_event = EVENT_ALARM,
};

static Box earshot(const Thing *bell) {
    return box_grown(body_box(&bell->body), SIGHT_X - TILE_SIZE, SIGHT_Y - TILE_SIZE);
}

static bool hears_a_player(Game *game, const Thing *bell) {
    const Player *player = ai_spot(game, bell, HEARING_TILES, HEARING_TILES_Y);
    return player && (player->whip_ticks > 0 ||
                      (mover_is_airborne(&player->mover) && player->mover.body.vy < 0));
}

// It spares whoever is off the ground, who might have a ledge to reach.
static void shock(Game *game, const Thing *bell) {
    const Box box = body_box(&bell->body);
    const Box close = box_grown(box, SHOCK_REACH_X, SHOCK_REACH_Y);
    Blow blow = {
        .cause = CAUSE_THING + bell->kind, .stun_ticks = SHOCK_STUN_TICKS, .blame = bell->blame};
    unsigned spared = 0;
    for (int i = 0; i < game->run.player_count; i++) {
        spared |= (unsigned)!game->players[i].mover.body.grounded << i;
    }
    harm_area_from(game, box, close, blow, bell, spared);
    blow.damage = 1;
    EACH_THING_IN (thing, &game->things, earshot(bell)) {
        if (thing_is_loose_junk(thing) && thing_has(thing, TRAIT_FRAGILE) &&
            box_overlaps(close, body_box(&thing->body))) {
            chain_pass(game, thing, bell->blame);
            harm_destroy(game, thing);
        } else if (kind_rules(thing->kind).on_blow == trap_on_blow ||
                   thing->kind == THING_DROP_NET) {
            harm_thing(game, thing, blow);
        }
    }
}

// Whatever is strolling turns toward it.
static void call_creatures(Game *game, const Thing *bell) {
    EACH_THING_IN (thing, &game->things, earshot(bell)) {
        if (thing_is_creature(thing) && thing->phase == AI_IDLE && thing->stun_ticks == 0 &&
            thing->body.grounded && thing->body.vx != 0 &&
            int_abs(thing->body.x - bell->body.x) > TILE_SIZE) {
            ai_face(thing, &bell->body);
            thing->untouched = false;
        }
    }
}

static void think(Game *game, Thing *bell) {
    if (!trap_run(game, bell, &cycle, TRAP_ON_ROOF, TRAP_NO_TRIGGER)) {
        return;
    }
    if (hears_a_player(game, bell)) {
        ai_next_phase(game, bell, &cycle);
    }
    if (bell->phase == AI_WARN) {
        bell->facing = bell->timer & 2 ? 1 : -1; // it trembles
    } else if (ai_just_began(bell, AI_STRIKE)) {
        shock(game, bell);
    } else if (bell->phase == AI_STRIKE && bell->timer % CALL_TICKS == 0) {
        bell->facing = bell->timer & STROKE_TICKS / 2 ? 1 : -1;
        call_creatures(game, bell);
        if (bell->timer % STROKE_TICKS == 0) {
            ai_event(game, bell, EVENT_CHIME);
        }
    }
    if (bell->phase == AI_STRIKE && bell->timer % STROKE_TICKS == 0 && noise_is_the_rule(game)) {
        noise_make(game, &bell->body, NOISE_DIN);
    }
}

DEFINE_KIND(ALARM_BELL) = {
    .text = {.name = "ALARM BELL",
             .entry = "DO NOT JUMP OR WHIP NEAR IT. IT STUNS, SPRINGS TRAPS, AND DRAWS A CROWD."},
    .rules = {.size_px = {12, 14},
              .health = 1,
              .traits = TRAP_TRAITS,
              .think = think,
              .on_blow = trap_on_blow},
    .spawns = {.where = SPAWN_UNDER_ROOF,
               .weight = 9,
               .chapters = IN(CATACOMBS) | IN(TEMPLE) | IN(ARCHIVE)},
    .look = {.sprite = SPRITE_ALARM_BELL, .poses = {1, 1, 1, 1}, .hangs = true},
};
