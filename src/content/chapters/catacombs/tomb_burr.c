// The tomb burr rolls along floors, up walls and across roofs, keeping the rock
// on one side. `phase` is its heading, in quarter turns clockwise from the
// right; `facing` is the way that it turns toward the rock.
#include "content/define.h"
#include "game/sim/things/ai.h"

enum { HEADING_DOWN = 1, HEADINGS = 4 };

#define STEP FIXED(1)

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

// `timer` is 1 if it touched rock on its last step.
static void think(Game *game, Thing *burr) {
    // A whole pixel every other tick keeps it flush with the rock.
    burr->resting = burr->timer && ai_is_due(game, burr, 2);
    body_launch(&burr->body, 0, 0);
    if (burr->resting) {
        return;
    }
    int heading = burr->phase;
    const bool gripped = burr->timer;
    burr->timer = !is_open(game, burr, turned(heading, burr->facing));
    if (!burr->timer) {
        heading = gripped ? turned(heading, burr->facing) : HEADING_DOWN;
    }
    if (!is_open(game, burr, heading)) {
        heading = turned(heading, -burr->facing);
        burr->timer = 1;
    }
    burr->phase = (uint8_t)heading;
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
    .look = {.sprite = SPRITE_TOMB_BURR, .poses = {2}},
};
