#include "content/floor_events/weather.h"

#include "content/kinds/hazards.h"
#include "game/sim/things/ai_senses.h"

#define TREMOR_PERIOD_TICKS (9 * TICKS_PER_SECOND)
#define TREMOR_TICKS 120
#define TREMOR_BEAT_TICKS 20
#define TREMOR_SPREAD_PX 72

// A lull is long enough for any jump to be made in still air.
#define GALE_PERIOD_TICKS (9 * TICKS_PER_SECOND)
#define GUST_TICKS 180
#define GUST_WARNING_TICKS 70
#define GUST_SPEED FIXED_RATIO(3, 4)

#define SWARM_PERIOD_TICKS (6 * TICKS_PER_SECOND)
#define SWARM_DISTANCE (5 * TILE_SIZE) // behind its player

// Each cycle ends with its event, so a floor begins with a lull.
static int ticks_left(const Game *game, uint32_t period) {
    return (int)(period - game->floor_ticks % period);
}

void weather_tremble(Game *game) {
    const int left = ticks_left(game, TREMOR_PERIOD_TICKS);
    for (int i = 0; left <= TREMOR_TICKS && i < game->run.player_count; i++) {
        const Body *body = &game->players[i].mover.body;
        if ((left + i) % TREMOR_BEAT_TICKS == 0 && game->players[i].status == PLAYER_ALIVE) {
            const int offset_px = rng_range(&game->rng, -TREMOR_SPREAD_PX, TREMOR_SPREAD_PX + 1);
            events_add(&game->events, EVENT_RUMBLE, 0, body->x, body->y - 2 * TILE_SIZE);
            ambush_loosen_roof(game, body->x + FIXED(offset_px), body->y);
        }
    }
}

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

void weather_blow(Game *game) {
    const int left = ticks_left(game, GALE_PERIOD_TICKS);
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

// A cloud comes for each player who has none near.
void weather_swarm(Game *game) {
    const int turn = ticks_left(game, SWARM_PERIOD_TICKS) - 1;
    if (turn >= game->run.player_count || game->players[turn].status != PLAYER_ALIVE) {
        return;
    }
    const Mover *mover = &game->players[turn].mover;
    const Box near = box_grown(body_box(&mover->body), SIGHT_X, SIGHT_Y);
    EACH_THING_IN (thing, &game->things, near) {
        if (thing->kind == THING_MIDGES) {
            return;
        }
    }
    const Fixed x = int_clamp(mover->body.x - mover->facing * SWARM_DISTANCE, TILE_SIZE,
                              tile_start(game->plan.width - 1));
    const Thing *midges = things_add(&game->things, THING_MIDGES, x, mover->body.y);
    if (midges) {
        ai_event(game, midges, EVENT_FLUTTER);
    }
}
