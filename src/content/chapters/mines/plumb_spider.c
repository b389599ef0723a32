// The plumb spider drops straight down its thread at whoever comes below,
// dangles within reach of a whip, and winds itself back up.
#include "content/define.h"
#include "game/sim/things/ai.h"

#define WARN_TICKS 26
#define DROP_TICKS 20
#define DANGLE_TICKS 70
#define DROP_SPEED FIXED_RATIO(7, 2)

// The view draws the thread from `home`, which sleep forgets and a knock makes wrong.
static void tie_thread(Thing *spider, bool on_roof) {
    const int column = tile_containing(spider->body.x);
    if (on_roof) {
        spider->home_x = (uint16_t)column;
        spider->home_y = (uint16_t)tile_containing(body_box(&spider->body).top);
    } else if (column != spider->home_x) {
        spider->home_x = 0;
    }
}

static void think(Game *game, Thing *spider) {
    if (ai_run(spider, DROP_TICKS, DANGLE_TICKS) == STAGE_STRIKE) {
        ai_event(game, spider, EVENT_WHOOSH);
    }
    const bool on_roof = spider->phase == STAGE_IDLE && ai_roost(game, spider);
    if (spider->phase != STAGE_IDLE) {
        body_launch(&spider->body, 0, spider->phase == STAGE_STRIKE ? DROP_SPEED : 0);
    }
    if (!spider->untouched) {
        tie_thread(spider, on_roof);
    }
    const Player *player = on_roof ? ai_spot(game, spider, 2, 5) : NULL;
    if (player && ai_dy(spider, player) > 0) {
        ai_warn(game, spider, player, EVENT_RATTLE, WARN_TICKS);
    }
}

DEFINE_KIND(PLUMB_SPIDER) = {
    .text = {.name = "PLUMB SPIDER",
             .epitaph = "BITTEN BY A PLUMB SPIDER",
             .entry = "DROPS DEAD STRAIGHT. STOP SHORT, AND WHIP IT AS IT DANGLES."},
    .rules = {.size_px = {10, 10},
              .health = 1,
              .damage = 1,
              .traits = CREATURE | TRAIT_FLIES,
              .think = think},
    .spawns = {.where = SPAWN_UNDER_ROOF,
               .weight = 24,
               .chapters = IN(MINES) | IN(CATACOMBS) | IN(TEMPLE)},
    .look = {.sprite = SPRITE_PLUMB_SPIDER,
             .tether = SPRITE_SILK,
             .poses = {1, 2, 0, 2},
             .hangs = true},
};
