// The teasel sheds three barbed seeds when anything moves below it. They fan out toward where the
// nearest player is heading and take seconds to sink, so they spare a runner and close the way
// behind them.
#include "content/define.h"
#include "game/sim/things/trap.h"

#define TRIGGER_X (3 * TILE_SIZE)
#define TRIGGER_Y (4 * TILE_SIZE)
#define LEAD_TICKS 20
#define MOST_DRIFT FIXED_RATIO(3, 4)
#define SPREAD FIXED_RATIO(3, 8)
#define SINK_SPEED FIXED_RATIO(1, 2)
#define SEED_TICKS 200

static const AiCycle cycle = {
    .warn_ticks = 26,
    .strike_ticks = 12,
    .rest_ticks = 200,
    .warn_event = EVENT_RATTLE,
    .strike_event = EVENT_SPIT,
};

static void shed(Game *game, const Thing *teasel) {
    const Player *player = ai_nearest(game, teasel, SIGHT_X, SIGHT_Y);
    const Fixed dx = player ? ai_dx_ahead(teasel, player, LEAD_TICKS) : 0;
    const Fixed drop = player ? int_max(ai_dy(teasel, player), TILE_SIZE) : TILE_SIZE;
    const Fixed vx = int_clamp(dx / (drop / SINK_SPEED), -MOST_DRIFT, MOST_DRIFT);
    for (int way = -1; way <= 1; way++) {
        shot_fire(game, teasel, THING_TEASEL_SEED, vx + way * SPREAD, SINK_SPEED, SEED_TICKS);
    }
}

static void think(Game *game, Thing *teasel) {
    Box below = box_grown(body_box(&teasel->body), TRIGGER_X, 0);
    below.bottom += TRIGGER_Y;
    if (trap_run(game, teasel, &cycle, TRAP_ON_ROOF, below) && ai_just_began(teasel, AI_STRIKE)) {
        shed(game, teasel);
    }
}

DEFINE_KIND(TEASEL) = {
    .text = {.name = "TEASEL",
             .entry = "SHEDS BARBS THAT TAKE THEIR TIME TO FALL. RUN ON, OR WHIP A GAP."},
    .rules = {.size_px = {10, 12},
              .health = 1,
              .traits = TRAP_TRAITS,
              .think = think,
              .on_blow = trap_on_blow},
    .spawns = {.where = SPAWN_UNDER_ROOF, .weight = 14, .chapters = IN(NEST)},
    .look = {.sprite = SPRITE_TEASEL, .poses = {1, 2, 0, 1}, .frame_ticks = 3, .hangs = true},
};

DEFINE_KIND(TEASEL_SEED) = {
    .text = {.name = "TEASEL SEED", .epitaph = "TEASED TO DEATH"},
    .rules = {.size_px = {6, 6}, .health = 1, .damage = 1, .traits = SHOT | TRAIT_FLIES},
    .look = {.sprite = SPRITE_TEASEL_SEED, .poses = {2}},
};
