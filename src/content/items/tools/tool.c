#include "content/items/tools/tool.h"

#include "game/sim/floor/dig.h"
#include "game/sim/player/explorer.h"
#include "game/sim/player/touch.h"

#define SWING_TICKS 20
#define SWING_REACH FIXED(22)

bool tool_send(Game *game, Thing *tool, Player *player) {
    (void)game, (void)player;
    tool->phase = TOOL_SENT;
    tool->hits = 0;
    return false;
}

Player *tool_sender(Game *game, Thing *tool) {
    Player *sender = tool->thrower && !tool->holder ? &game->players[tool->thrower - 1] : NULL;
    if (!sender || sender->status != PLAYER_ALIVE) {
        tool->phase = TOOL_IDLE;
    }
    return tool->phase == TOOL_IDLE ? NULL : sender;
}

void tool_swing(Game *game, const Thing *tool, Player *player, int stun_ticks, bool ignites) {
    const Box source = body_box(&player->mover.body);
    Box reach = source;
    reach.left -= player->mover.facing < 0 ? SWING_REACH : 0;
    reach.right += player->mover.facing > 0 ? SWING_REACH : 0;
    Blow blow = harm_blow_of(tool);
    blow.from_x = player->mover.body.x;
    blow.stun_ticks = stun_ticks;
    blow.ignites = ignites;
    blow.player = tool->holder;
    harm_area_from(game, source, reach, blow, NULL, explorer_bit(game, player));
    dig_break_false_walls(game, source, reach);
    player->tool_ticks = SWING_TICKS;
    player->throw_ticks = SWING_TICKS / 2;
    explorer_event(game, player, EVENT_WHOOSH);
}

bool tool_is_landed_on(const Player *player, const Thing *thing) {
    return touch_is_stomp(player, thing) && player->mover.body.vy > FIXED(1) &&
           !(player->input & MOVE_DOWN);
}
