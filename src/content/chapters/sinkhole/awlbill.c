// The awlbill clings to a wall. It flutters to the height at which someone is about to be, and
// darts level across the shaft, until its bill sticks in the other side.
#include "content/chapters/sinkhole/updraft.h"
#include "game/sim/things/ai.h"

#define CLIMB_SPEED FIXED(3)
#define AIM_TICKS 22 // of its warning; for the rest it holds its line
#define LEAD_TICKS 14
#define DART_SPEED FIXED(5)
#define MISSED_REST_TICKS 70 // are skipped if it met no wall

static const AiCycle cycle = {
    .warn_ticks = 28,
    .strike_ticks = 30,
    .rest_ticks = 120,
    .warn_event = EVENT_CHIRP,
    .strike_event = EVENT_WHOOSH,
};

static bool has_wall(const Game *game, const Thing *bird, int direction, Fixed reach) {
    return ai_layers(game, bird, direction * reach, 0) & TILE_SOLID;
}

static void take_hold(Game *game, Thing *bird) {
    for (int direction = -1; direction <= 1; direction += 2) {
        if (has_wall(game, bird, direction, TILE_SIZE)) {
            body_shift_x(&bird->body, &game->terrain, direction * TILE_SIZE / 2);
            bird->facing = (int8_t)-direction;
        }
    }
}

static Fixed climb_toward(Game *game, Thing *bird) {
    const Player *player = ai_nearest(game, bird, SIGHT_X, SIGHT_Y);
    if (!player || bird->timer >= AIM_TICKS) {
        return 0;
    }
    const Fixed dy = ai_dy(bird, player) + int_max(0, player->mover.body.vy) * LEAD_TICKS;
    return int_clamp(dy, -CLIMB_SPEED, CLIMB_SPEED);
}

static void think(Game *game, Thing *bird) {
    ai_run(game, bird, &cycle);
    if (bird->phase == AI_STRIKE && bird->timer > 0 && (bird->hits & BODY_HIT_WALL)) {
        ai_event(game, bird, EVENT_THUD);
        ai_enter(bird, AI_REST);
    } else if (ai_just_began(bird, AI_REST)) {
        bird->timer = MISSED_REST_TICKS;
    }
    body_launch(&bird->body, bird->phase == AI_STRIKE ? bird->facing * DART_SPEED : 0,
                bird->phase == AI_WARN ? climb_toward(game, bird) : 0);
    if (bird->phase == AI_STRIKE) {
        ai_trample(game, bird);
        return;
    }
    const Player *player = ai_spot(game, bird, AI_FULL_SIGHT, 5);
    if (player && !updraft_at_full_speed(player)) {
        ai_warn(game, bird, &cycle, player);
    } else if (bird->phase != AI_WARN) {
        const Fixed reach = FIXED(bird->body.half_width_px + 1);
        if (bird->phase == AI_IDLE && has_wall(game, bird, bird->facing, reach)) {
            bird->facing = (int8_t)-bird->facing;
        }
        const int to_wall = bird->phase == AI_REST ? bird->facing : -bird->facing;
        bird->pose = has_wall(game, bird, to_wall, reach) ? bird->phase : LOOK_MOVING;
        bird->resting = true;
    }
}

DEFINE_KIND(AWLBILL) = {
    .text = {.name = "AWLBILL",
             .epitaph = "PINNED BY AN AWLBILL",
             .entry =
                 "DARTS LEVEL AT ANYTHING SLOW. LET YOURSELF DROP, AND IT STICKS IN THE WALL."},
    .rules = {.size_px = {10, 9},
              .health = 1,
              .damage = 1,
              .traits = CREATURE | TRAIT_FLIES,
              .think = think,
              .on_spawn = take_hold,
              .on_blow = ai_whip_proof_in_strike},
    .spawns = {.where = SPAWN_UNDER_ROOF, .weight = 8, .chapters = IN(SINKHOLE)},
    .look = {.sprite = SPRITE_AWLBILL, CREATURE_POSES, .frame_ticks = 4},
};
