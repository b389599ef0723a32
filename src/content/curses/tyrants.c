#include "content/define.h"
#include "game/sim/curse.h"

static void harden_boss(Game *game) {
    Thing *boss = things_find(&game->things, game->arena.boss);
    if (boss) {
        boss->health = (uint8_t)int_min(boss->health * 3 / 2, UINT8_MAX);
        game->arena.health = game->arena.full_health = boss->health;
    }
}

DEFINE_CURSE(TYRANTS) = {
    .text = {.name = "TYRANTS", .entry = "BOSSES HAVE HALF AS MUCH HEALTH AGAIN."},
    .rules = {.on_floor_start = harden_boss},
};
