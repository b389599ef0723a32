// The windbag floats, and paddles to get under whoever is coming down. Its top is a stepping stone
// that only a fall at full speed will burst; its sides and fringe sting.
#include "content/chapters/sinkhole/updraft.h"
#include "game/sim/things/ai.h"

#define PADDLE_SPEED FIXED(1)
#define LEAD_TICKS 16

static const AiCycle cycle = {
    .warn_ticks = 24,
    .strike_ticks = 70,
    .rest_ticks = 50,
    .warn_event = EVENT_HISS,
};

static void think(Game *game, Thing *bag) {
    ai_run(game, bag, &cycle);
    const Player *quarry = bag->phase == AI_STRIKE ? ai_nearest(game, bag, SIGHT_X, SIGHT_Y) : NULL;
    if (quarry) {
        ai_face(bag, &quarry->mover.body);
        ai_steer(bag, ai_dx_ahead(bag, quarry, LEAD_TICKS), int_max(0, ai_dy(bag, quarry)),
                 PADDLE_SPEED);
        return;
    }
    body_launch(&bag->body, 0, 0);
    bag->resting = true;
    const Player *player = ai_spot(game, bag, 5, 5);
    if (player) {
        ai_warn(game, bag, &cycle, player);
    }
}

// While it is squashed it does not sting, so a bounce is never punished.
static bool on_touch(Game *game, Thing *bag, Player *player) {
    if (updraft_spring_off(game, bag, player)) {
        ai_enter(bag, AI_REST);
    }
    return bag->phase == AI_REST && !updraft_at_full_speed(player);
}

DEFINE_KIND(WINDBAG) = {
    .text = {.name = "WINDBAG",
             .epitaph = "STUNG BY A WINDBAG",
             .entry =
                 "LAND GENTLY FOR A BOUNCE AND A BREATH, OR HARD TO BURST IT. ITS FRINGE STINGS."},
    .rules = {.size_px = {14, 12},
              .health = 1,
              .damage = 1,
              .traits = CREATURE | TRAIT_FLIES | TRAIT_PREY,
              .think = think,
              .on_touch = on_touch},
    .spawns = {.where = SPAWN_UNDER_ROOF, .weight = 44, .chapters = IN(SINKHOLE)},
    .look = {.sprite = SPRITE_WINDBAG, CREATURE_POSES, .frame_ticks = 8, .hangs = true},
};
