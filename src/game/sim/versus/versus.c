#include "game/sim/versus/versus.h"

#include "engine/hash.h"
#include "game/gen/versus/arenas.h"
#include "game/sim/floor/stream.h"
#include "game/sim/player/explorer.h"
#include "game/sim/versus/blows.h"
#include "game/sim/versus/computer.h"
#include "game/sim/versus/idol.h"

#define BOMBS 1
#define RETURN_TICKS 100 // after dying, while the idol is fought over
#define RETURN_SHIELD_TICKS 60
#define LAVA_ROW_TICKS 45

_Static_assert(VERSUS_OVER_TICKS + LEAVING_TICKS + ARRIVING_TICKS + VERSUS_READY_TICKS <
                   3 * TICKS_PER_SECOND,
               "the next round starts within three seconds");

void versus_start(Game *game, uint32_t seed, VersusSetup setup, int pads,
                  const uint8_t characters[MAX_PLAYERS]) {
    setup.seats = (uint8_t)int_max(setup.seats, pads);
    const uint8_t pad_bits = (uint8_t)((1U << pads) - 1);
    game->versus = (Versus){.setup = setup, .pads = pad_bits, .by_computer = (uint8_t)~pad_bits};
    RunSetup run = {.seed = seed,
                    .floor = 1,
                    .mode = RUN_VERSUS,
                    .player_count = setup.seats,
                    .calm = !setup.hazards};
    for (int i = 0; i < setup.seats; i++) {
        run.characters[i] = characters[i];
        game->versus.computers[i].level = setup.level;
    }
    game_start(game, run);
}

int versus_champion(const Versus *versus) {
    for (int side = 0; side < versus->setup.seats; side++) {
        if (versus->wins[side] >= versus->setup.rounds_to_win) {
            return side;
        }
    }
    return NO_SIDE;
}

void versus_plan_round(Game *game) {
    Versus *versus = &game->versus;
    const int arena = versus_arena_deal(game->run.seed, game->run.floor, versus->setup.chapter);
    versus_arena_plan(&game->plan, game->run.seed, game->run.floor, arena);
    ZERO(versus->round);
    versus->round.map = versus_arena_map(arena);
}

// A start's low bit is its half of the arena, and the next is which of the two there. Two players
// face each other, a team shares a half, and who gets which changes from round to round.
static int start_of(const Game *game, int seat) {
    const VersusSetup *setup = &game->versus.setup;
    const uint32_t luck = hash_mix(game->plan.seed, 0);
    int start = seat;
    if (setup->teams == TEAMS_NONE) {
        start = (seat + game->run.floor) % setup->seats;
    } else if (setup->teams == TEAMS_12_34 && setup->seats > 2) {
        start = seat / 2 + seat % 2 * 2;
    }
    return start ^ (int)(luck % 4);
}

static void enter(Game *game, int seat) {
    const int start = start_of(game, seat);
    const VersusSpot spot = game->versus.round.map.starts[start / 2];
    const int x = start % 2 ? versus_mirrored(spot.x) : spot.x;
    Player *player = &game->players[seat];
    *player = (Player){.health = VERSUS_HEALTH, .bombs = BOMBS, .input = player->input};
    explorer_enter(game, player, x, spot.y);
    player->mover.body.x = tile_middle(x);
    Computer *computer = &game->versus.computers[seat];
    *computer = (Computer){.level = computer->level};
}

void versus_place_players(Game *game) {
    for (int seat = 0; seat < game->run.player_count; seat++) {
        enter(game, seat);
    }
}

void versus_step_players(Game *game, const Input pads[MAX_PLAYERS]) {
    Versus *versus = &game->versus;
    const int count = game->run.player_count;
    Input inputs[MAX_PLAYERS] = {0};
    for (int seat = 0; seat < count; seat++) {
        if (pads[seat] && (versus->pads >> seat & 1)) {
            versus->round.heard |= (uint8_t)(1U << seat);
            versus->by_computer &= (uint8_t)~(1U << seat);
        }
        if (game->floor_ticks > VERSUS_READY_TICKS) {
            inputs[seat] = versus->by_computer >> seat & 1
                               ? computer_play(game, &versus->computers[seat], seat)
                               : pads[seat];
        }
    }
    game->enemies_frozen = game->floor_ticks <= VERSUS_READY_TICKS;
    // Whoever moves first gets what two reach for at once, so they take turns at that.
    for (int i = 0; i < count; i++) {
        const int seat = (i + (int)game->floor_ticks) % count;
        explorer_step(game, &game->players[seat], inputs[seat]);
    }
    blows_exchange(game);
}

static void bring_back_the_dead(Game *game) {
    for (int seat = 0; seat < game->run.player_count; seat++) {
        Player *player = &game->players[seat];
        if (player->status == PLAYER_DEAD && player->status_ticks >= RETURN_TICKS) {
            enter(game, seat);
            player->shield_ticks = RETURN_SHIELD_TICKS;
            explorer_event(game, player, EVENT_REVIVE);
        }
    }
}

// It reaches the roof within a minute of the start, so no round lasts longer.
static void raise_lava(Game *game) {
    const uint32_t ticks = game->floor_ticks - VERSUS_SUDDEN_DEATH_TICKS;
    if (ticks % LAVA_ROW_TICKS != 0 || game->versus.round.lava_rows == VERSUS_HEIGHT) {
        return;
    }
    game->versus.round.lava_rows++;
    tilemap_evict(&game->terrain.map, 0, 0);
    stream_load(game, 0, 0);
    events_add(&game->events, ticks == 0 ? EVENT_TOLL : EVENT_RUMBLE, 0,
               tile_start(VERSUS_HALF_WIDTH), tile_start(VERSUS_HEIGHT / 2));
}

void versus_paint(const Versus *versus, Tile tiles[CHUNK_TILES]) {
    for (int i = 0; i < VERSUS_HEIGHT * CHUNK_SIDE; i++) {
        Tile *tile = &tiles[i];
        if (tile_layers(*tile) & TILE_SOLID) {
            continue;
        }
        if (!versus->setup.hazards && (*tile & TILE_LAVA)) {
            *tile = TILE_AIR | TILE_WATER;
        } else if (!versus->setup.hazards && *tile == TILE_SPIKES) {
            *tile = TILE_AIR;
        }
        if (i / CHUNK_SIDE >= VERSUS_HEIGHT - versus->round.lava_rows) {
            *tile = (Tile)(tile_kind(*tile) | TILE_LAVA);
        }
    }
}

static unsigned sides_alive(const Game *game) {
    unsigned sides = 0;
    for (int seat = 0; seat < game->run.player_count; seat++) {
        if (game->players[seat].status == PLAYER_ALIVE) {
            sides |= 1U << versus_side_of(&game->versus, seat);
        }
    }
    return sides;
}

static void end_round(Game *game, int winner) {
    Versus *versus = &game->versus;
    versus->round.over_ticks = 1;
    versus->round.winner = (uint8_t)winner;
    versus->by_computer |= (uint8_t)~versus->round.heard;
    if (winner != NO_SIDE) {
        versus->wins[winner]++;
    }
    events_add(&game->events, EVENT_CHIME, 0, tile_start(VERSUS_HALF_WIDTH),
               tile_start(VERSUS_HEIGHT / 2));
}

bool versus_judge(Game *game) {
    Versus *versus = &game->versus;
    if (versus->round.over_ticks > 0) {
        return ++versus->round.over_ticks >= VERSUS_OVER_TICKS;
    }
    const bool for_idol = versus->setup.goal == GOAL_HOLD_IDOL;
    const bool sudden_death = versus_is_sudden_death(game);
    if (sudden_death) {
        raise_lava(game);
    } else if (for_idol) {
        bring_back_the_dead(game);
    }
    const int keeper = for_idol ? idol_step(game) : NO_SIDE;
    const unsigned alive = sides_alive(game);
    if (keeper != NO_SIDE) {
        end_round(game, keeper);
    } else if ((sudden_death || !for_idol) && __builtin_popcount(alive) <= 1) {
        end_round(game, alive ? __builtin_ctz(alive) : NO_SIDE);
    }
    return false;
}
