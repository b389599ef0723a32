#include "content/define.h"

static void release_gas(Game *game, const Thing *was) {
    things_add(&game->things, THING_FIREDAMP, was->body.x, was->body.y);
}

DEFINE_FLOOR_EVENT(FIREDAMP) = {
    .text = {.name = "FIREDAMP", .entry = "BAD AIR. WHATEVER BREAKS WILL BURN."},
    .rules = {.chapters = IN(MINES) | IN(TEMPLE) | IN(FOUNDRY) | IN(ABYSS), .on_kill = release_gas},
};
