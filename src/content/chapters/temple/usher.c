// The usher vanishes, and takes shape on the very spot where someone stands.
// It is only a shimmer until it is whole, and afterward it needs a long rest.
#include "content/define.h"
#include "game/sim/things/ai.h"

#define SWEEP_REACH FIXED(6)

static const AiCycle cycle = {
    .warn_ticks = 50,
    .strike_ticks = 20,
    .rest_ticks = 130,
    .warn_event = EVENT_CHARGE_UP,
    .strike_event = EVENT_WHOOSH,
};

static void think(Game *game, Thing *usher) {
    ai_run(game, usher, &cycle);
    ai_stand(game, usher);
    const Player *player = ai_spot(game, usher, 6, 4);
    // It is the size of an explorer, so it fits wherever one does.
    if (player && player->mover.body.grounded) {
        ai_event(game, usher, EVENT_VANISH);
        usher->body.x = player->mover.body.x;
        usher->body.y = player->mover.body.y;
        thing_launch(usher, 0, 0);
        ai_warn(game, usher, &cycle, player);
    } else if (ai_just_began(usher, AI_STRIKE)) {
        harm_area(game, box_grown(body_box(&usher->body), SWEEP_REACH, 0), harm_blow_of(usher),
                  usher, 0);
    }
}

static bool is_solid(Game *game, Thing *usher, Blow *blow) {
    (void)game, (void)blow;
    return usher->phase != AI_WARN;
}

static bool is_shimmer(Game *game, Thing *usher, Player *player) {
    (void)game, (void)player;
    return usher->phase == AI_WARN;
}

DEFINE_KIND(USHER) = {
    .text = {.name = "USHER",
             .epitaph = "SHOWN OUT BY AN USHER",
             .entry = "IT WANTS YOUR PLACE. GIVE IT UP, TURN ROUND, AND WAIT."},
    .rules = {.size_px = {2 * MOVER_HALF_WIDTH_PX, MOVER_HEIGHT_PX},
              .health = 2,
              .damage = 2,
              .traits = CREATURE,
              .think = think,
              .on_blow = is_solid,
              .on_touch = is_shimmer},
    .spawns = {.where = SPAWN_ON_GROUND, .weight = 14, .chapters = IN(TEMPLE)},
    .look = {.sprite = SPRITE_USHER, .poses = {1, 2, 1, 1}, .frame_ticks = 4},
};
