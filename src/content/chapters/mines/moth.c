// The soot moth hangs until someone passes below, opens its eyes, and then
// flutters straight at them, slower than they can run.
#include "content/define.h"
#include "game/sim/things/ai_senses.h"

#define WAKING_TICKS 28
#define SPEED FIXED_RATIO(7, 8)
#define TURN 14

typedef enum { MOTH_RESTING, MOTH_WAKING, MOTH_FLYING } MothPhase;

static bool is_disturbed(Game *game, const Thing *moth) {
    const Player *player = ai_nearest(game, moth, 4 * TILE_SIZE, SIGHT_Y);
    const Fixed above = body_box(&moth->body).top - FIXED_EPSILON;
    return (player && player->mover.body.y > moth->body.y) ||
           !(tilemap_layers_at_point(&game->terrain.map, moth->body.x, above) & TILE_SOLID);
}

static void chase(Game *game, Thing *moth) {
    Body *body = &moth->body;
    const Player *player = ai_nearest(game, moth, 12 * TILE_SIZE, 8 * TILE_SIZE);
    const Fixed flutter = moth->timer++ / 16 % 2 ? SPEED / 2 : -SPEED / 2;
    const Fixed dx = player ? player->mover.body.x - body->x : 0;
    const Fixed dy = player ? player->mover.body.y - FIXED(4) - body->y : -SPEED / 4;
    body_launch(body, int_approach(body->vx, int_clamp(dx, -SPEED, SPEED), TURN),
                int_approach(body->vy, int_clamp(dy, -SPEED, SPEED) * 2 / 3 + flutter, 2 * TURN));
    moth->facing = dx == 0 ? moth->facing : (int8_t)int_sign(dx);
}

static void think(Game *game, Thing *moth) {
    moth->pose = moth->phase;
    moth->resting = moth->phase != MOTH_FLYING;
    if (moth->phase == MOTH_FLYING) {
        chase(game, moth);
    } else if (moth->phase == MOTH_WAKING) {
        moth->phase = count_down(&moth->timer) ? MOTH_FLYING : MOTH_WAKING;
    } else if (is_disturbed(game, moth)) {
        moth->phase = MOTH_WAKING;
        moth->timer = WAKING_TICKS;
        ai_event(game, moth, EVENT_FLUTTER);
    }
}

DEFINE_KIND(MOTH) = {
    .text = {.name = "SOOT MOTH",
             .epitaph = "SMOTHERED BY A SOOT MOTH",
             .entry = "WAKES WHEN YOU PASS BELOW. SLOWER THAN YOU, BUT PATIENT."},
    .rules = {.size_px = {10, 10},
              .health = 1,
              .damage = 1,
              .traits = CREATURE | TRAIT_FLIES,
              .think = think},
    .spawns = {.where = SPAWN_UNDER_ROOF,
               .weight = 40,
               .chapters = IN(MINES) | IN(GROTTOS) | IN(FOUNDRY)},
    .look = {.sprite = SPRITE_MOTH, .poses = {1, 1, 4}, .frame_ticks = 4, .hangs = true},
};
