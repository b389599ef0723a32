#include "cart/watches.h"

#include "engine/netplay/local_players.h"
#include "engine/netplay/watch.h"
#include "game/gen/version.h"

#define MOST_SUPPLIES 99

static const uint32_t generator_version = GENERATOR_VERSION;

static void add_supply(const char *name, uint32_t length, uint8_t *count, bool editable) {
    if (editable) {
        zx_debug_register_u8_range(name, length, count, 0, MOST_SUPPLIES);
    } else {
        zx_debug_watch_u8(name, length, count);
    }
}

// A position is never editable: the game relies on no body being inside rock.
static void add_player(Game *game, int index, bool editable) {
    Player *player = &game->players[index];
    const char group[] = {'p', (char)('1' + index)};
    zx_debug_group_begin(group, sizeof group);
    WATCH("status", player->status);
    add_supply(WITH_LENGTH("health"), &player->health, editable);
    add_supply(WITH_LENGTH("bombs"), &player->bombs, editable);
    add_supply(WITH_LENGTH("ropes"), &player->ropes, editable);
    if (editable) {
        zx_debug_register_u32(WITH_LENGTH("gold"), &player->gold);
    } else {
        WATCH("gold", player->gold);
    }
    WATCH("x", player->mover.body.x);
    WATCH("y", player->mover.body.y);
    WATCH("vx", player->mover.body.vx);
    WATCH("vy", player->mover.body.vy);
    WATCH("grounded", player->mover.body.grounded);
    WATCH("rounds_won", game->versus.wins[index]);
    zx_debug_group_end();
}

void watches_register(App *app) {
    Game *game = &app->game;
    WATCH("tick", app->tick);
    WATCH("generator", generator_version);
    WATCH("screen", app->screen);
    WATCH("tracing", app->tracing);
    WATCH("seed", game->run.seed);
    WATCH("mode", game->run.mode);
    WATCH("floor", game->run.floor);
    WATCH("chapter", game->plan.spec.chapter);
    WATCH("curse_depth", game->run.curse_depth);
    WATCH("demo", app->demo.playing);
    WATCH("phase", game->phase);
    WATCH("floor_ticks", game->floor_ticks);
    WATCH("longest_chain", game->chain.most_links);
    WATCH("things", game->things.count);
    WATCH("stored", game->store.count);
    WATCH("chunks", game->terrain.map.resident_count);

    // An edit reaches one peer only, so online it would be a desync.
    const bool editable = players_are_all_local(app->player_count);
    for (int i = 0; i < app->player_count; i++) {
        add_player(game, i, editable);
    }
}
