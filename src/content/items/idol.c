#include "content/define.h"
#include "game/chapter.h"
#include "game/sim/player/explorer.h"
#include "game/sim/player/touch.h"

// A full pool lets the thief off.
static void spring_trap(Game *game, const Thing *idol, Blame thief) {
    const ThingKind own = chapter_spawns(game->plan.spec.chapter).idol_trap;
    const ThingKind kind = own != THING_NONE ? own : THING_ALTAR_CURSE;
    Thing *trap = things_add(&game->things, kind, idol->body.x, idol->body.y);
    if (!trap) {
        return;
    }
    chain_blame(trap, thief);
    if (kind_rules(kind).on_spawn) {
        kind_rules(kind).on_spawn(game, trap);
    }
}

static void on_lift(Game *game, Thing *idol, Player *player) {
    if (!idol->untouched) {
        return;
    }
    explorer_event(game, player, EVENT_IDOL_TAKEN);
    if (!game->run.calm) {
        spring_trap(game, idol, explorer_number(game, player));
    }
}

static bool turn_to_gold(Game *game, Thing *idol, Player *player) {
    touch_collect(game, player, idol);
    return true;
}

DEFINE_KIND(IDOL) = {
    .text = {.name = "OWL IDOL",
             .epitaph = "STRUCK BY AN IDOL",
             .entry = "WORTH A FORTUNE AT THE EXIT. ITS ALTAR MINDS BEING ROBBED."},
    .rules = {.size_px = {10, 14},
              .damage = 1,
              .gold = 5000,
              .traits = LOOSE | TRAIT_FIREPROOF,
              .on_lift = on_lift,
              .on_exit = turn_to_gold},
    .spawns = {.job = JOB_IDOL},
    .look = {.sprite = SPRITE_IDOL, .glints = true},
    .sounds = {.collected = SOUND_IDOL_BANKED},
};
