#include "content/define.h"

static void raise_grudge(Game *game, const Thing *was) {
    if (!thing_has(was, TRAIT_LIVING)) {
        return;
    }
    Thing *grudge = things_add(&game->things, THING_GRUDGE, was->body.x, was->body.y);
    if (grudge) {
        grudge->flash_ticks = WHIP_TICKS; // so that the blow that made it does not end it
    }
}

DEFINE_FLOOR_EVENT(RESTLESS_DEAD) = {
    .text = {.name = "RESTLESS DEAD", .entry = "WHAT YOU KILL HERE BEARS A GRUDGE."},
    .rules = {.on_kill = raise_grudge},
};
