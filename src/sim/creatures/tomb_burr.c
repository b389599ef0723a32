// The tomb burr rolls along floors, up walls and across roofs, keeping the rock
// on one side. `phase` is its heading, in quarter turns clockwise from the
// right; `facing` is the way that it turns toward the rock.
#include "sim/creatures/routine.h"
#include "sim/kinds/lower.h"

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
void tomb_burr_think(Game *game, Thing *burr) {
    // A whole pixel every other tick keeps it flush with the rock.
    burr->resting = burr->timer && senses_is_due(game, burr, 2);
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
