// The plumb spider drops straight down its thread at whoever comes below,
// dangles within reach of a whip, and winds itself back up.
#include "sim/creatures/routine.h"
#include "sim/kinds/upper.h"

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

void plumb_spider_think(Game *game, Thing *spider) {
    if (routine_run(spider, DROP_TICKS, DANGLE_TICKS) == STAGE_STRIKE) {
        senses_event(game, spider, EVENT_WHOOSH);
    }
    const bool on_roof = spider->phase == STAGE_IDLE && routine_roost(game, spider);
    if (spider->phase != STAGE_IDLE) {
        body_launch(&spider->body, 0, spider->phase == STAGE_STRIKE ? DROP_SPEED : 0);
    }
    if (!spider->untouched) {
        tie_thread(spider, on_roof);
    }
    const Player *player = on_roof ? routine_spot(game, spider, 2, 5) : NULL;
    if (player && routine_dy(spider, player) > 0) {
        routine_warn(game, spider, player, EVENT_RATTLE, WARN_TICKS);
    }
}
