#include "content/define.h"
#include "content/floor_events/cycle.h"

// A lull is long enough for any jump to be made in still air.
#define GALE_PERIOD_TICKS (9 * TICKS_PER_SECOND)
#define GUST_TICKS 180
#define GUST_WARNING_TICKS 70
#define GUST_SPEED FIXED_RATIO(3, 4)

static void push_airborne(Game *game, Fixed push) {
    for (int i = 0; i < game->run.player_count; i++) {
        Player *player = &game->players[i];
        if (player->status == PLAYER_ALIVE && player->mover.mode == MOVER_ON_FOOT &&
            !player->mover.body.grounded && !player->carrier) {
            body_shift_x(&player->mover.body, &game->terrain, push);
        }
    }
    for (int i = 0; i < game->things.end; i++) {
        Thing *thing = &game->things.list[i];
        if (thing->body.vy != 0 && !thing->body.grounded && !thing->holder &&
            !thing_has(thing, TRAIT_FIXED | TRAIT_ANCHORED | TRAIT_PHASES | TRAIT_HEAVY)) {
            body_shift_x(&thing->body, &game->terrain, push);
            things_note_place(&game->things, thing);
        }
    }
}

static void blow(Game *game) {
    const int left = cycle_ticks_left(game, GALE_PERIOD_TICKS);
    const int way = game->floor_ticks / GALE_PERIOD_TICKS % 2 ? -1 : 1;
    const int strength = (left <= GUST_TICKS + GUST_WARNING_TICKS) + (left <= GUST_TICKS);
    for (int i = 0; way * strength != game->floor_event.wind && i < game->run.player_count; i++) {
        const Body *body = &game->players[i].mover.body;
        events_add(&game->events, EVENT_WHOOSH, 0, body->x, body->y);
    }
    game->floor_event.wind = (int8_t)(way * strength);
    if (strength == 2) {
        push_airborne(game, way * GUST_SPEED);
    }
}

DEFINE_FLOOR_EVENT(GALE) = {
    .text = {.name = "GALE", .entry = "GUSTS CARRY WHATEVER LEAVES THE GROUND."},
    .rules = {.chapters = IN(MINES) | IN(GLACIER) | IN(ABYSS), .on_tick = blow},
};
