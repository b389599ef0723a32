#include "game/sim/player/worn.h"

#include "content.h"
#include "game/sim/player/explorer.h"
#include "game/sim/things/wake.h"

#define SHED_TICKS 60 // before it can be picked up again
#define REKINDLED_HEALTH 3
#define MAX_TOOL_LIFTS 3
#define PULL_PERIOD_TICKS 4
#define PULL_REACH (3 * TILE_SIZE)
#define PULL_SPEED FIXED(3)

void worn_put_on(Player *player, ThingKind kind) {
    player->worn.gear |= 1U << (kind - THING_FIRST_WORN);
    explorer_show(player, kind, READING_TICKS);
}

void worn_shed(Game *game, Player *player, const Body *at) {
    if (!player->worn.gear) {
        return;
    }
    const ThingKind kind = (ThingKind)(THING_FIRST_WORN + __builtin_ctz(player->worn.gear));
    worn_take_off(player, kind);
    player->worn.diving = false;
    Thing *shed = wake_drop(game, kind, at->x, at->y);
    if (shed) {
        shed->body.vy = -FIXED(3);
        shed->flash_ticks = SHED_TICKS;
    }
}

bool worn_cheats_death(Game *game, Player *player, Blow blow) {
    if (!worn_has(player, THING_SPARE_CANDLE)) {
        return false;
    }
    worn_take_off(player, THING_SPARE_CANDLE);
    player->health = REKINDLED_HEALTH;
    player->shield_ticks = 2 * SHIELD_TICKS;
    player->burn_ticks = 0;
    if (blow.damage == DAMAGE_DEADLY) {
        player->warp_x = game->checkpoint_x ? game->checkpoint_x : game->plan.entrance_x;
        player->warp_y = game->checkpoint_x ? game->checkpoint_y : game->plan.entrance_y;
    }
    explorer_show(player, THING_SPARE_CANDLE, READING_TICKS);
    explorer_event(game, player, EVENT_REVIVE);
    return true;
}

bool worn_spend_tool_lift(Player *player) {
    if (player->worn.tool_lifts == MAX_TOOL_LIFTS) {
        return false;
    }
    player->worn.tool_lifts++;
    return true;
}

void worn_attract(Game *game, const Player *player) {
    if (!worn_has(player, THING_LODESTONE) || game->floor_ticks % PULL_PERIOD_TICKS != 0) {
        return;
    }
    const Body *body = &player->mover.body;
    for (int i = 0; i < game->things.end; i++) {
        Thing *thing = &game->things.list[i];
        const Fixed dx = body->x - thing->body.x;
        const Fixed dy = body_middle_y(body) - thing->body.y;
        if (int_abs(dx) <= PULL_REACH && int_abs(dy) <= PULL_REACH && thing_is_treasure(thing)) {
            thing_launch(thing, int_clamp(dx, -PULL_SPEED, PULL_SPEED),
                         int_clamp(dy, -PULL_SPEED, PULL_SPEED));
            thing->untouched = false;
        }
    }
}
