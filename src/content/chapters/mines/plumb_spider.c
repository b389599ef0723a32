// The plumb spider drops straight down its thread to meet whoever is coming below, or any prey,
// dangles within reach of a whip, and winds itself back up.
#include "content/creatures/hunter.h"

#define DROP_SPEED FIXED_RATIO(9, 2)
#define LEAD_TICKS 36

// The tile under the roof from which it hangs. Column 0 means that it has no thread.
typedef struct {
    uint16_t column, row;
} Thread;
KIND_STATE(Thread, thread_of);

static const AiCycle cycle = {
    .warn_ticks = 26,
    .strike_ticks = 20,
    .rest_ticks = 70, // it dangles
    .warn_event = EVENT_RATTLE,
    .strike_event = EVENT_WHOOSH,
};

// The thread is drawn from `home`. Sleep forgets that, so it is set from the state on every tick.
static void tie_thread(Thing *spider, bool on_roof) {
    Thread *thread = thread_of(spider);
    const int column = tile_containing(spider->body.x);
    const int row = tile_containing(body_box(&spider->body).top);
    if (spider->untouched) {
        *thread = (Thread){.column = spider->home_x, .row = spider->home_y};
    } else if (on_roof) {
        *thread = (Thread){.column = (uint16_t)column, .row = (uint16_t)row};
    } else if (column != thread->column || row < thread->row) {
        thread->column = 0; // it has been knocked aside, or its roof has gone
    }
    spider->home_x = thread->column;
    spider->home_y = thread->row;
}

static void think(Game *game, Thing *spider) {
    ai_run(game, spider, &cycle);
    const bool on_roof = spider->phase == AI_IDLE && ai_roost(game, spider);
    if (spider->phase != AI_IDLE) {
        body_launch(&spider->body, 0, spider->phase == AI_STRIKE ? DROP_SPEED : 0);
    }
    tie_thread(spider, on_roof);
    const Player *player = on_roof ? ai_spot(game, spider, AI_FULL_SIGHT, 5) : NULL;
    if (player && ai_dy(spider, player) > 0 &&
        ai_will_pass(spider, player, LEAD_TICKS, TILE_SIZE)) {
        ai_warn(game, spider, &cycle, player);
    } else if (player && hunter_find_prey(game, spider, 0, SIGHT_Y - TILE_SIZE)) {
        ai_next_phase(game, spider, &cycle);
    } else if (spider->phase >= AI_STRIKE) {
        hunter_feed(game, spider);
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
              .think = think,
              .on_blow = ai_whip_proof_in_strike},
    .spawns = {.where = SPAWN_UNDER_ROOF,
               .weight = 9,
               .chapters = IN(MINES) | IN(CATACOMBS) | IN(TEMPLE)},
    .look = {.sprite = SPRITE_PLUMB_SPIDER, .tether = SPRITE_SILK, CREATURE_POSES, .hangs = true},
};
