#include "game/sim/floor/arena.h"

#include "game/chapter.h"
#include "game/sim/floor/boss_state.h"
#include "game/sim/game.h"

#define HEALTH_FOR_EACH_FRIEND 12

void arena_begin(Game *game) {
    const ThingKind kind = chapter_spawns(game->plan.spec.chapter).boss;
    if (game->plan.spec.builder != BUILDER_ARENA || game->run.calm || kind == THING_NONE) {
        return;
    }
    Thing *boss = things_add(&game->things, kind, tile_start(game->plan.width / 2), ARENA_FLOOR_Y);
    if (boss) { // or, in a full pool, the exit is never shut
        boss->facing = game->plan.entrance_x < game->plan.exit_x ? -1 : 1;
        boss->health += (uint8_t)(HEALTH_FOR_EACH_FRIEND * (game->run.player_count - 1));
        game->arena = (Arena){.boss = things_id(&game->things, boss),
                              .exit_shut = true,
                              .health = boss->health,
                              .full_health = boss->health};
    }
}

void arena_step(Game *game) {
    Arena *arena = &game->arena;
    if (!arena->exit_shut) {
        if (arena->boss) {
            count_up_byte(&arena->opened_ticks);
        }
        return;
    }
    // However the boss has gone, the way is open.
    const Thing *boss = things_find(&game->things, arena->boss);
    arena->health = boss && boss->phase != BOSS_DYING ? boss->health : 0;
    if (!boss) {
        arena->exit_shut = false;
        events_add(&game->events, EVENT_GATE_OPENS, TILE_GATE_1, tile_middle(game->plan.exit_x),
                   tile_middle(game->plan.exit_y));
    }
}

int arena_place_in_pattern(const Game *game, int column) {
    return (column + (int)(game->plan.seed % ARENA_PATTERN_COLUMNS)) % ARENA_PATTERN_COLUMNS;
}

bool arena_is_weak_at(const Game *game, int column) {
    const int place = arena_place_in_pattern(game, column);
    const int first = column - place;
    return place < ARENA_WEAK_COLUMNS && first >= ARENA_LEFT_COLUMN &&
           first + ARENA_WEAK_COLUMNS <= ARENA_RIGHT_COLUMN;
}
