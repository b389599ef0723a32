// The door crab hides behind one great claw, which stops whips and stones, and
// shoves with it. It is slow to turn round.
#include "content/define.h"
#include "game/sim/things/ai.h"

#define WALK_SPEED FIXED_RATIO(3, 8)
#define SHOVE_SPEED FIXED_RATIO(5, 2)

static const AiCycle cycle = {
    .warn_ticks = 28,
    .strike_ticks = 16,
    .rest_ticks = 50, // after which it turns round
    .warn_event = EVENT_RATTLE,
    .strike_event = EVENT_SNAP,
};

static void think(Game *game, Thing *crab) {
    ai_run(game, crab, &cycle);
    const Player *near = ai_just_began(crab, AI_IDLE) ? ai_see(game, crab, 4, 2) : NULL;
    if (near) {
        ai_face(crab, &near->mover.body);
    }
    if (crab->phase == AI_STRIKE) {
        ai_advance(game, crab, SHOVE_SPEED);
        return;
    }
    ai_pace(game, crab, WALK_SPEED);
    const Player *player = ai_spot(game, crab, 3, 1);
    if (player && int_sign(ai_dx(crab, player)) == crab->facing) {
        ai_warn(game, crab, &cycle, player);
    } else if (player) {
        ai_enter(crab, AI_REST);
    } else if (ai_is_due(game, crab, 16) && crab->phase == AI_IDLE) {
        const Player *far = ai_see(game, crab, AI_FULL_SIGHT, 1);
        if (far && int_abs(ai_dx(crab, far)) > 4 * TILE_SIZE) {
            ai_face(crab, &far->mover.body); // given time, it meets them claw first
        }
    }
}

static bool gets_past_claw(Game *game, Thing *crab, Blow *blow) {
    (void)game;
    return !ai_is_frontal(crab, blow);
}

DEFINE_KIND(DOOR_CRAB) = {
    .text = {.name = "DOOR CRAB",
             .epitaph = "SHUT OUT BY A DOOR CRAB",
             .entry = "NOTHING GETS PAST THE CLAW. TRY THE ROOF, OR THE BACK WAY."},
    .rules = {.size_px = {14, 12},
              .health = 2,
              .damage = 1,
              .traits = CREATURE,
              .think = think,
              .on_blow = gets_past_claw},
    .spawns = {.where = SPAWN_ON_GROUND, .weight = 32, .chapters = IN(GROTTOS)},
    .look = {.sprite = SPRITE_DOOR_CRAB, CREATURE_POSES},
};
