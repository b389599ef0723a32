// The coil eel winds itself up, and sends sparks through the water all round.
// They skim along under the surface, and go out if they leave the water.
#include "content/define.h"
#include "game/sim/things/ai.h"

#define CRUISE_SPEED FIXED_RATIO(3, 8)
#define SPARK_TICKS 36
#define SPARK_SPEED FIXED(2)
#define SKIM_DEPTH FIXED(5)

static const AiCycle cycle = {
    .warn_ticks = 60,
    .strike_ticks = 16,
    .rest_ticks = 120,
    .warn_event = EVENT_CHARGE_UP,
    .strike_event = EVENT_ZAP,
};

// One spark in each of eight directions, all at about the same speed.
static void discharge(Game *game, const Thing *eel) {
    for (int way = 0; way < 9; way++) {
        const int x = way % 3 - 1;
        const int y = way / 3 - 1;
        const Fixed speed = x && y ? SPARK_SPEED * 7 / 10 : SPARK_SPEED;
        if (x || y) {
            shot_fire(game, eel, THING_EEL_SPARK, x * speed, y * speed, SPARK_TICKS);
        }
    }
}

static void think(Game *game, Thing *eel) {
    ai_run(game, eel, &cycle);
    if (ai_just_began(eel, AI_STRIKE)) {
        discharge(game, eel);
    }
    const bool coiled = eel->phase == AI_WARN || eel->phase == AI_STRIKE;
    const bool wet = ai_swim(game, eel, coiled ? 0 : CRUISE_SPEED);
    const Player *player = wet ? ai_spot(game, eel, 4, 4) : NULL;
    if (player && player->mover.mode == MOVER_SWIMMING) {
        ai_warn(game, eel, &cycle, player);
    }
}

static void eel_spark_think(Game *game, Thing *spark) {
    if (!(ai_layers(game, spark, 0, 0) & TILE_WATER)) {
        things_remove(&game->things, spark);
    } else if (spark->body.vy < 0 && !(ai_layers(game, spark, 0, -SKIM_DEPTH) & TILE_WATER)) {
        body_launch(&spark->body, int_sign(spark->body.vx) * SPARK_SPEED, 0);
    }
}

DEFINE_KIND(COIL_EEL) = {
    .text = {.name = "COIL EEL",
             .epitaph = "STUNG BY A COIL EEL",
             .entry = "WHEN IT COILS, LEAVE THE WATER. ITS SPARKS KILL FISH TOO."},
    .rules = {.size_px = {14, 8},
              .health = 2,
              .damage = 1,
              .traits = CREATURE | TRAIT_SWIMS,
              .think = think},
    .spawns = {.where = SPAWN_IN_WATER, .weight = 35, .chapters = IN(GROTTOS)},
    .look = {.sprite = SPRITE_COIL_EEL, CREATURE_POSES, .frame_ticks = 6, .light_px = 28},
};

DEFINE_KIND(EEL_SPARK) = {
    .text = {.name = "SPARK", .epitaph = "SHOCKED BY A COIL EEL"},
    .rules = {.size_px = {6, 6},
              .damage = 1,
              .traits = SHOT | TRAIT_FLIES,
              .think = eel_spark_think},
    .look = {.sprite = SPRITE_EEL_SPARK, .poses = {2}, .frame_ticks = 3},
};
