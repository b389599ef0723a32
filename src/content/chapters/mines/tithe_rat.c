// The tithe rat does no harm, but it swallows loose treasure, picks pockets and
// runs off. Killed, it gives everything back and a nugget more.
#include "content/define.h"
#include "game/sim/player/touch.h"
#include "game/sim/things/ai.h"
#include "game/sim/things/wake.h"

#define WALK_SPEED FIXED_RATIO(1, 2)
#define RUN_SPEED FIXED_RATIO(3, 2)
#define NUGGET_GOLD 100
#define INGOT_NUGGETS 5
#define THEFT_NUGGETS 5
#define BELLY_NUGGETS 60

typedef struct {
    uint8_t nuggets; // the worth of what it has swallowed
} Belly;
KIND_STATE(Belly, belly_of);

static void swallow(Game *game, Thing *rat, int nuggets) {
    belly_of(rat)->nuggets += (uint8_t)nuggets;
    rat->untouched = false;
    ai_event(game, rat, EVENT_CHIRP);
}

static void forage(Game *game, Thing *rat) {
    EACH_THING_IN (thing, &game->things, body_box(&rat->body)) {
        const KindRules rules = kind_rules(thing->kind);
        if ((kind_spawns(thing->kind).where & SPAWN_AS_TREASURE) && rules.gold > 0 &&
            belly_of(rat)->nuggets + rules.gold / NUGGET_GOLD <= BELLY_NUGGETS) {
            swallow(game, rat, rules.gold / NUGGET_GOLD);
            things_remove(&game->things, thing);
        }
    }
}

static void think(Game *game, Thing *rat) {
    const bool fed = belly_of(rat)->nuggets > 0;
    const Player *player = ai_see(game, rat, 4, 1);
    if (player && (fed || player->gold >= NUGGET_GOLD)) {
        ai_face(rat, &player->mover.body);
        if (fed) {
            rat->facing = (int8_t)-rat->facing;
        }
        ai_advance(game, rat, fed ? RUN_SPEED : RUN_SPEED / 2);
    } else {
        ai_patrol(game, rat, WALK_SPEED, true);
    }
    const bool sniffs = player && player->gold >= NUGGET_GOLD && rat->body.vx == 0;
    if (fed) {
        rat->pose = rat->body.vx != 0 ? AI_STRIKE : AI_REST;
    } else {
        rat->pose = sniffs ? AI_WARN : AI_IDLE;
    }
    if (ai_is_due(game, rat, 16)) {
        forage(game, rat);
    }
}

static bool pick_pocket(Game *game, Thing *rat, Player *player) {
    if (touch_is_stomp(player, rat)) {
        return false;
    }
    if (belly_of(rat)->nuggets == 0 && rat->stun_ticks == 0 && player->gold >= NUGGET_GOLD) {
        const int nuggets = int_min((int)(player->gold / NUGGET_GOLD), THEFT_NUGGETS);
        player->gold -= (uint32_t)nuggets * NUGGET_GOLD;
        swallow(game, rat, nuggets);
    }
    return true;
}

static void drop_gold(Game *game, const Thing *rat) {
    for (int left = belly_of(rat)->nuggets + 1; left > 0;) {
        const bool ingot = left >= INGOT_NUGGETS;
        left -= ingot ? INGOT_NUGGETS : 1;
        Thing *gold = wake_drop(game, ingot ? THING_GOLD : THING_NUGGET, rat->body.x, rat->body.y);
        if (gold) {
            thing_launch(gold, rng_range(&game->rng, -FIXED(1), FIXED(1)), -FIXED(3));
        }
    }
}

DEFINE_KIND(TITHE_RAT) = {
    .text = {.name = "TITHE RAT",
             .epitaph = "FELLED BY A FLYING RAT",
             .entry = "EATS GOLD, YOURS INCLUDED. CORNER IT, AND IT REPAYS WITH INTEREST."},
    .rules = {.size_px = {12, 8},
              .health = 1,
              .worth = 1000,
              .traits = CREATURE | TRAIT_PREY,
              .think = think,
              .on_touch = pick_pocket,
              .on_end = drop_gold},
    .spawns = {.where = SPAWN_ON_GROUND,
               .weight = 18,
               .chapters = IN(MINES) | IN(TEMPLE) | IN(FOUNDRY)},
    .look = {.sprite = SPRITE_TITHE_RAT, CREATURE_POSES, .frame_ticks = 5},
};
