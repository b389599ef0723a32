// The cart's three functions, which join the game in src/ to the console.
#include "engine/assets.h"
#include "engine/netplay/trace.h"
#include "engine/netplay/watch.h"
#include "src/game.h"
#include "zx.h"

// The assets pass through the same memory before the game starts.
static union {
    Game game;
    AssetScratch scratch;
} state;
static Trace trace;

ZX_INIT {
    assets_load(&state.scratch);
    Game *game = &state.game;
    game->player_count = (int32_t)zx_player_count();
    game_start_level(game, 0);
    // For the console's inspector (F4), and for a script's assertions.
    WATCH("level", game->level_number);
    WATCH("coins", game->players[0].coins);
    WATCH("x", game->players[0].body.x);
    WATCH("y", game->players[0].body.y);
}

ZX_UPDATE {
    Game *game = &state.game;
    uint32_t buttons[MAX_PLAYERS] = {0};
    TraceTick now = {.tick = game->tick + 1, .player_count = game->player_count};
    for (int i = 0; i < game->player_count; i++) {
        buttons[i] = zx_buttons_held((uint32_t)i);
        now.pads[i] = trace_pad((uint16_t)buttons[i], 0, 0);
    }
    game_step(game, buttons);
    save_write(game);
    // Clicking both sticks logs each tick, so that `tools/zx diff` can find where a desync began.
    if (trace_record(&trace, &now)) {
        trace_log_state(&now, (TraceRegion[]){{"game", game, sizeof *game}, {0}});
    }
}

ZX_RENDER {
    draw_view(&state.game);
    trace_log_frame(&trace, state.game.tick, false);
}
