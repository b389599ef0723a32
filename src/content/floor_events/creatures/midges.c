// Midges follow a player through rock, and bite one who lets them settle. They cannot follow into
// water. The swarm brings them.
#include "content/define.h"
#include "game/sim/things/ai_senses.h"

#define SPEED FIXED_RATIO(7, 8)
#define SETTLE_TICKS 60

enum { POSE_FLYING, POSE_SETTLING };

// `timer` is how long they have been on someone.
static void think(Game *game, Thing *midges) {
    Body *body = &midges->body;
    const Player *player = ai_nearest(game, midges, 2 * SIGHT_X, 2 * SIGHT_Y);
    if (!player) {
        things_remove(&game->things, midges);
        return;
    }
    const Body *prey = &player->mover.body;
    const Fixed speed = player->mover.mode == MOVER_SWIMMING ? 0 : SPEED;
    body_launch(body, int_clamp(prey->x - body->x, -speed, speed),
                int_clamp(prey->y - body->y, -speed, speed));
    if (speed > 0 && box_overlaps(body_box(body), body_box(prey))) {
        midges->timer++;
    } else {
        midges->timer = 0;
    }
    midges->pose = midges->timer > 0 ? POSE_SETTLING : POSE_FLYING;
    if (midges->timer % (SETTLE_TICKS / 3) == 1) {
        ai_event(game, midges, EVENT_FLUTTER);
    }
}

static bool bite(Game *game, Thing *midges, Player *player) {
    if (midges->timer >= SETTLE_TICKS) {
        Blow blow = harm_blow_of(midges);
        blow.force = 0;
        harm_player(game, player, blow);
        harm_destroy(game, midges);
    }
    return true;
}

DEFINE_KIND(MIDGES) = {
    .text = {.name = "MIDGES",
             .epitaph = "EATEN ALIVE BY MIDGES",
             .entry = "THEY NEED A SECOND TO SETTLE. A WHIP SCATTERS THEM."},
    .rules = {.size_px = {14, 14},
              .health = 1,
              .damage = 1,
              .traits = TRAIT_PHASES | TRAIT_FLEETING,
              .think = think,
              .on_touch = bite},
    .look = {.sprite = SPRITE_MIDGES, .poses = {2, 2}, .frame_ticks = 4},
};
