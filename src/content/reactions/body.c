// A creature that is killed leaves its body, which can be carried, thrown, burnt and fed to others.
#include "content/define.h"
#include "game/sim/things/ai_senses.h"

// In a crowded pool, none is left.
static void leave_body(Game *game, const Thing *was) {
    if (!thing_has(was, TRAIT_LIVING) || thing_has(was, TRAIT_NO_BODY | TRAIT_PHASES) ||
        kind_look(was->kind).poses[LOOK_DEAD] == 0) {
        return;
    }
    Thing *body = ai_spawn(game, was, THING_BODY, was->body.y);
    if (body) {
        remains_of(body)->of = was->kind;
        body->facing = was->facing;
        body->burn_ticks = was->burn_ticks;
        body->link = was->link;
        body->grace_ticks = was->grace_ticks;
        body->flash_ticks = STRUCK_TICKS;
        thing_launch(body, was->body.vx, was->body.vy);
        chain_blame(body, was->blame);
    }
}

// Only fire and blasts use it up. Other blows just knock it about.
static bool on_blow(Game *game, Thing *body, Blow *blow) {
    (void)game;
    if (!blow->pierces) {
        body->braced_ticks = blow->force > 0 ? STRUCK_TICKS : 0;
        blow->damage = 0;
    }
    return true;
}

static bool stay_behind(Game *game, Thing *body, Player *player) {
    (void)game, (void)body, (void)player;
    return true;
}

DEFINE_KIND(BODY) = {
    .text = {.name = "BODY",
             .epitaph = "FELLED BY A FLYING BODY",
             .entry = "THROW IT AT SOMETHING, INTO A TRAP, OR TO WHATEVER IS CHASING YOU."},
    .rules = {.size_px = {8, 7},
              .health = 2,
              .damage = 1,
              .worth = 5,
              .traits = LOOSE | TRAIT_LIMP | TRAIT_PREY,
              .on_blow = on_blow,
              .on_exit = stay_behind},
    .look = {.is_remains = true, .icon = SPRITE_ICON_SKULL},
};

DEFINE_FEATURE(BODIES) = {.on_end = leave_body};
