// The mourner is a statue while anyone faces it, and gives chase when all backs
// are turned. Only then can it be hurt: the whip's wind-up reaches behind.
#include "content/define.h"
#include "game/sim/things/ai.h"

#define CHASE_SPEED FIXED(2)
#define RUNNER_SPEED FIXED(4) // after someone who runs from it

static const AiCycle cycle = {
    .warn_ticks = 24,
    .strike_ticks = 240,
    .rest_ticks = 1,
    .warn_event = EVENT_HISS,
};

static bool is_watched(const Game *game, const Thing *mourner) {
    for (int i = 0; i < game->run.player_count; i++) {
        const Player *player = &game->players[i];
        const Fixed dx = ai_dx(mourner, player);
        if (player->status == PLAYER_ALIVE && dx * player->mover.facing <= 0 &&
            int_abs(dx) <= SIGHT_X && int_abs(ai_dy(mourner, player)) <= SIGHT_Y) {
            return true;
        }
    }
    return false;
}

static void think(Game *game, Thing *mourner) {
    ai_run(game, mourner, &cycle);
    const bool looks = mourner->phase != AI_IDLE || ai_is_due(game, mourner, 4);
    const Player *player = looks ? ai_see(game, mourner, 7, 2) : NULL;
    if (!player || is_watched(game, mourner) || mourner->phase == AI_REST) {
        ai_enter(mourner, AI_IDLE);
    } else if (mourner->phase == AI_IDLE) {
        ai_warn(game, mourner, &cycle, player);
    } else if (mourner->phase == AI_STRIKE) {
        ai_face(mourner, &player->mover.body);
        ai_advance(game, mourner,
                   int_abs(player->mover.body.vx) >= MOVER_RUN_SPEED ? RUNNER_SPEED : CHASE_SPEED);
        return;
    }
    ai_stand(game, mourner);
}

static bool can_be_hurt(Game *game, Thing *mourner, Blow *blow) {
    (void)game;
    return mourner->phase != AI_IDLE || blow->pierces;
}

DEFINE_KIND(MOURNER) = {
    .text = {.name = "MOURNER",
             .epitaph = "EMBRACED BY A MOURNER",
             .entry = "STONE WHILE YOU WATCH. LET IT COME: THE WHIP SWINGS BEHIND YOU FIRST."},
    .rules = {.size_px = {10, 16},
              .health = 1,
              .damage = 2,
              .traits = CREATURE | TRAIT_HEAVY,
              .think = think,
              .on_blow = can_be_hurt,
              .on_touch = ai_harmless_until_strike},
    .spawns = {.where = SPAWN_ON_GROUND, .weight = 36, .chapters = IN(CATACOMBS)},
    .look = {.sprite = SPRITE_MOURNER, CREATURE_POSES, .frame_ticks = 6},
};
