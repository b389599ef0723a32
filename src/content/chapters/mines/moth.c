// The soot moth hangs until someone passes below, opens its eyes, and then
// flutters straight at them, slower than they can run.
#include "content/define.h"
#include "game/sim/things/ai.h"

#define SPEED FIXED_RATIO(7, 8)
#define STEERING 14 // the most that its speed across changes in a tick

typedef struct {
    uint8_t flight_ticks; // it wraps round, and times the flutter
} Moth;
KIND_STATE(Moth, moth_of);

// Its strike is the chase, which never ends.
static const AiCycle cycle = {.warn_ticks = 28, .warn_event = EVENT_FLUTTER};

static bool is_disturbed(Game *game, const Thing *moth) {
    const Player *player = ai_nearest(game, moth, 4 * TILE_SIZE, SIGHT_Y);
    const Fixed above = body_box(&moth->body).top - FIXED_EPSILON;
    return (player && player->mover.body.y > moth->body.y) ||
           !(tilemap_layers_at_point(&game->terrain.map, moth->body.x, above) & TILE_SOLID);
}

static void chase(Game *game, Thing *moth) {
    Body *body = &moth->body;
    const Player *player = ai_nearest(game, moth, 12 * TILE_SIZE, 8 * TILE_SIZE);
    const Fixed flutter = moth_of(moth)->flight_ticks++ / 16 % 2 ? SPEED / 2 : -SPEED / 2;
    const Fixed dx = player ? player->mover.body.x - body->x : 0;
    const Fixed dy = player ? player->mover.body.y - FIXED(4) - body->y : -SPEED / 4;
    body_launch(
        body, int_approach(body->vx, int_clamp(dx, -SPEED, SPEED), STEERING),
        int_approach(body->vy, int_clamp(dy, -SPEED, SPEED) * 2 / 3 + flutter, 2 * STEERING));
    if (player) {
        ai_face(moth, &player->mover.body);
    }
}

static void think(Game *game, Thing *moth) {
    const AiPhase phase = moth->phase;
    ai_run(game, moth, &cycle);
    if (phase == AI_STRIKE) {
        chase(game, moth);
    } else if (phase == AI_IDLE && is_disturbed(game, moth)) {
        ai_next_phase(game, moth, &cycle);
    }
    moth->pose = (uint8_t)phase;
    moth->resting = phase != AI_STRIKE;
}

DEFINE_KIND(MOTH) = {
    .text = {.name = "SOOT MOTH",
             .epitaph = "SMOTHERED BY A SOOT MOTH",
             .entry = "WAKES WHEN YOU PASS BELOW. SLOWER THAN YOU, BUT PATIENT."},
    .rules = {.size_px = {10, 10},
              .health = 1,
              .damage = 1,
              .traits = CREATURE | TRAIT_PREY | TRAIT_FLIES,
              .think = think},
    .spawns = {.where = SPAWN_UNDER_ROOF | SPAWN_IN_STRESS,
               .weight = 48,
               .chapters = IN(MINES) | IN(GROTTOS) | IN(FOUNDRY)},
    .look = {.sprite = SPRITE_MOTH, CREATURE_POSES, .frame_ticks = 4, .hangs = true},
};
