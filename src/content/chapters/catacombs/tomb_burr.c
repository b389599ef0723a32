// The tomb burr rolls along floors, up walls and across roofs, keeping the rock
// on one side. Near a player it bristles, and then spins at twice the speed.
// `facing` is the way that it turns toward the rock.
#include "content/define.h"
#include "game/sim/things/ai.h"

enum { HEADING_DOWN = 1, HEADINGS = 4 };

#define STEP FIXED(1)

typedef struct {
    uint8_t heading; // in quarter turns, clockwise from the right
    bool gripping;   // it touched rock on its last step
} Burr;
KIND_STATE(Burr, burr_of);

static const AiCycle cycle = {
    .warn_ticks = 30,
    .strike_ticks = 90,
    .rest_ticks = 90,
    .warn_event = EVENT_RATTLE,
};

static Fixed step_x(int heading) {
    return heading % 2 ? 0 : (1 - heading) * STEP;
}

static Fixed step_y(int heading) {
    return heading % 2 ? (2 - heading) * STEP : 0;
}

static int turned(int heading, int way) {
    return (heading + way + HEADINGS) % HEADINGS;
}

static bool is_open(const Game *game, const Thing *burr, int heading) {
    Body moved = burr->body;
    moved.x += step_x(heading);
    moved.y += step_y(heading);
    return body_fits(body_box(&moved), &game->terrain);
}

static void think(Game *game, Thing *burr) {
    Burr *state = burr_of(burr);
    ai_run(game, burr, &cycle);
    if (ai_spot(game, burr, 3, 3)) {
        ai_next_phase(game, burr, &cycle);
    } else if (burr->phase == AI_IDLE || burr->phase == AI_REST) {
        burr->pose = LOOK_MOVING;
    }
    // Whole pixels keep it flush with the rock, so it is slowed by moving on every other tick.
    burr->resting = state->gripping && burr->phase != AI_STRIKE && ai_is_due(game, burr, 2);
    body_launch(&burr->body, 0, 0);
    if (burr->resting) {
        return;
    }
    int heading = state->heading;
    const bool gripped = state->gripping;
    state->gripping = !is_open(game, burr, turned(heading, burr->facing));
    if (!state->gripping) {
        heading = gripped ? turned(heading, burr->facing) : HEADING_DOWN;
    }
    if (!is_open(game, burr, heading)) {
        heading = turned(heading, -burr->facing);
        state->gripping = true;
    }
    state->heading = (uint8_t)heading;
    body_launch(&burr->body, step_x(heading), step_y(heading));
}

DEFINE_KIND(TOMB_BURR) = {
    .text = {.name = "TOMB BURR",
             .epitaph = "SNAGGED ON A TOMB BURR",
             .entry = "FLOOR, WALL AND ROOF ARE ALL ONE TO IT. LET IT GO BY OVERHEAD."},
    .rules = {.size_px = {10, 10},
              .health = 2,
              .damage = 2,
              .traits = CREATURE | TRAIT_FLIES | TRAIT_SPIKY | TRAIT_HEAVY,
              .think = think},
    .spawns = {.where = SPAWN_ON_GROUND | SPAWN_UNDER_ROOF,
               .weight = 22,
               .chapters = IN(CATACOMBS)},
    .look = {.sprite = SPRITE_TOMB_BURR, CREATURE_POSES},
};
