// The proctor takes shape near the player whose gauge is full, and follows them through rock. It is
// slower than a walk while they are quiet, and faster than a run while they are not. It goes when
// it has struck, or their gauge is down to half.
#include "content/chapters/archive/proctor.h"

#include "content/chapters/archive/noise.h"
#include "game/sim/player/explorer.h"

#define ARRIVAL_X (5 * TILE_SIZE)
#define ARRIVAL_Y TILE_SIZE
#define QUIET_SPEED FIXED_RATIO(5, 8)
#define ROUSED_SPEED FIXED_RATIO(7, 2)
#define ROUSED_TICKS 10 // after each noise
#define LEAD_TICKS 4
#define PARDON_GAUGE 128

typedef struct {
    uint8_t culprit; // a player's index
    uint8_t roused_ticks;
} Proctor;
KIND_STATE(Proctor, proctor_of);

// It idles for its first tick only, strikes for as long as it follows, and rests as it fades.
static const AiCycle cycle = {.warn_ticks = 70, .rest_ticks = 20, .warn_event = EVENT_ALARM};

void proctor_summon(Game *game, const Player *player) {
    const uint8_t culprit = (uint8_t)explorer_index(game, player);
    for (int i = 0; i < game->things.end; i++) {
        const Thing *thing = &game->things.list[i];
        if (thing->kind == THING_PROCTOR && proctor_of(thing)->culprit == culprit) {
            return;
        }
    }
    // Behind them, unless that is outside the floor.
    const Body *body = &player->mover.body;
    const Fixed behind = body->x - player->mover.facing * ARRIVAL_X;
    const bool inside = behind > TILE_SIZE && behind < tile_start(game->plan.width - 1);
    Thing *proctor =
        things_add(&game->things, THING_PROCTOR, inside ? behind : 2 * body->x - behind,
                   int_max(body->y - ARRIVAL_Y, 2 * TILE_SIZE));
    if (proctor) {
        proctor_of(proctor)->culprit = culprit;
    }
}

static void follow(Game *game, Thing *proctor, const Player *culprit) {
    Proctor *state = proctor_of(proctor);
    const Body *body = &culprit->mover.body;
    count_down(&state->roused_ticks);
    if (noise_of_player(game, culprit) != NOISE_NONE &&
        !noise_is_muffled(game, body->x, body_middle_y(body))) {
        state->roused_ticks = ROUSED_TICKS;
    }
    // It hurries when it is off screen too, so that it is never lost.
    const bool hurries = state->roused_ticks > 0 || !ai_in_sight(game, proctor);
    // `ai_head_for` slows as it nears, so without a lead it would stay just behind a runner.
    Body ahead = *body;
    ahead.x += body->vx * LEAD_TICKS;
    ai_head_for(proctor, &ahead, hurries ? ROUSED_SPEED : QUIET_SPEED);
}

// It keeps up while it warns, so that a runner sees the whole warning.
static bool is_left_behind(const Thing *proctor, const Player *culprit) {
    return int_abs(ai_dx(proctor, culprit)) > ARRIVAL_X ||
           int_abs(ai_dy(proctor, culprit)) > 3 * ARRIVAL_Y;
}

static void think(Game *game, Thing *proctor) {
    const Player *culprit = &game->players[proctor_of(proctor)->culprit];
    const bool pardons = culprit->status != PLAYER_ALIVE || culprit->gauge < PARDON_GAUGE;
    const bool was_resting = proctor->phase == AI_REST;
    ai_run(game, proctor, &cycle);
    body_launch(&proctor->body, 0, 0);
    if (proctor->phase == AI_IDLE && (was_resting || pardons)) {
        things_remove(&game->things, proctor);
    } else if (proctor->phase == AI_IDLE) {
        ai_warn(game, proctor, &cycle, culprit);
    } else if (proctor->phase != AI_REST && pardons) {
        ai_event(game, proctor, EVENT_VANISH);
        ai_enter(proctor, AI_REST);
    } else if (proctor->phase == AI_STRIKE) {
        follow(game, proctor, culprit);
    } else if (proctor->phase == AI_WARN && is_left_behind(proctor, culprit)) {
        ai_head_for(proctor, &culprit->mover.body, ROUSED_SPEED);
    }
}

// It has no quarrel with anyone else.
static bool on_touch(Game *game, Thing *proctor, Player *player) {
    if (proctor->phase == AI_STRIKE &&
        explorer_index(game, player) == proctor_of(proctor)->culprit &&
        box_overlaps(harm_player_box(player), body_box(&proctor->body)) &&
        harm_player(game, player, harm_blow_of(proctor))) {
        player->gauge = 0;
    }
    return true;
}

static bool on_blow(Game *game, Thing *proctor, Blow *blow) {
    (void)game, (void)proctor, (void)blow;
    return false;
}

DEFINE_KIND(PROCTOR) = {
    .text = {.name = "THE PROCTOR",
             .epitaph = "SILENCED BY THE PROCTOR",
             .entry =
                 "COMES WHEN YOUR NOISE FILLS THE BAR. NEVER RUN FROM IT. WALK, AND IT LEAVES."},
    .rules = {.size_px = {10, 18},
              .damage = 1,
              .traits = TRAIT_HOSTILE | TRAIT_ROAMS | TRAIT_PHASES | TRAIT_SHOUTS,
              .think = think,
              .on_touch = on_touch,
              .on_blow = on_blow},
    .look = {.sprite = SPRITE_PROCTOR, .poses = {0, 1, 1, 1}, .light_px = 36},
    .shout = {.words = "SHHH!", .pose = AI_WARN, .height_px = 31, .angry = true},
};
