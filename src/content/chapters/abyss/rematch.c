// The Abyss's bosses take turns, and each time that one comes round again it has more health.
#include "content/define.h"
#include "game/chapter.h"

#define HEALTH_A_REMATCH 18

static void harden_boss(Game *game) {
    Thing *boss = things_find(&game->things, game->arena.boss);
    if (boss && game->run.mode == RUN_ABYSS) {
        const int rematches =
            (game->run.floor / ABYSS_FLOORS_A_BOSS - 1) / int_max(chapter_with_bosses().count, 1);
        boss->health = (uint8_t)int_min(boss->health + rematches * HEALTH_A_REMATCH, UINT8_MAX);
        game->arena.health = game->arena.full_health = boss->health;
    }
}

DEFINE_FEATURE(REMATCH) = {.on_floor_start = harden_boss};
