// The door crab hides behind one great claw, which stops whips and stones, and
// shoves with it. It is slow to turn round.
#include "content/define.h"
#include "game/sim/things/ai.h"

#define WARN_TICKS 28
#define SHOVE_TICKS 16
#define TURN_TICKS 50
#define WALK_SPEED FIXED_RATIO(3, 8)
#define SHOVE_SPEED FIXED_RATIO(5, 2)

static void think(Game *game, Thing *crab) {
    const Stage begun = ai_run(crab, SHOVE_TICKS, TURN_TICKS);
    const Player *near = begun == STAGE_IDLE ? ai_see(game, crab, 4, 2) : NULL;
    if (near) {
        ai_face(crab, &near->mover.body);
    } else if (begun == STAGE_STRIKE) {
        ai_event(game, crab, EVENT_SNAP);
    }
    if (crab->phase == STAGE_STRIKE) {
        ai_advance(game, crab, SHOVE_SPEED);
        return;
    }
    ai_pace(game, crab, WALK_SPEED);
    const Player *player = ai_spot(game, crab, 3, 1);
    if (player && int_sign(ai_dx(crab, player)) == crab->facing) {
        ai_warn(game, crab, player, EVENT_RATTLE, WARN_TICKS);
    } else if (player) {
        ai_enter(crab, STAGE_REST, TURN_TICKS);
    }
}

static bool gets_past_claw(Game *game, Thing *crab, Blow *blow) {
    (void)game;
    return blow->pierces || blow->damage == 0 || crab->stun_ticks > 0 ||
           int_sign(blow->from_x - crab->body.x) != crab->facing;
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
    .look = {.sprite = SPRITE_DOOR_CRAB, .poses = {2, 1, 1, 1}},
};
