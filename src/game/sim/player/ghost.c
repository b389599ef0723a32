#include "game/sim/player/ghost.h"

#include "game/sim/player/explorer.h"
#include "game/sim/things/ai_senses.h"
#include "game/sim/things/kind.h"

#define SPEED FIXED(3)
#define PUSH 56
#define GUST_REACH FIXED(28)
#define GUST_STUN_TICKS 25
#define GUST_SHOVE FIXED(4) // of a rival, in Versus

// Keeps the ghost in sight of the nearest living player, so that it is never stranded.
static void tether(const Game *game, Ghost *ghost) {
    const Body *nearest = NULL;
    Fixed least = INT32_MAX;
    for (int i = 0; i < game->run.player_count; i++) {
        const Body *body = &game->players[i].mover.body;
        const Fixed distance = int_abs(body->x - ghost->x) + int_abs(body->y - ghost->y);
        if (game->players[i].status == PLAYER_ALIVE && distance < least) {
            nearest = body;
            least = distance;
        }
    }
    if (nearest) {
        ghost->x = int_clamp(ghost->x, nearest->x - SIGHT_X, nearest->x + SIGHT_X);
        ghost->y = int_clamp(ghost->y, nearest->y - SIGHT_Y + TILE_SIZE, nearest->y + SIGHT_Y);
    }
    ghost->x = int_clamp(ghost->x, TILE_SIZE / 2, tile_start(game->plan.width) - TILE_SIZE / 2);
    ghost->y = int_clamp(ghost->y, TILE_SIZE, tile_start(game->plan.height));
}

static void blow_gust(Game *game, const Player *player) {
    const Ghost *ghost = &player->ghost;
    const Fixed y = ghost->y - TILE_SIZE / 2;
    const Box area = box_grown((Box){ghost->x, y, ghost->x, y}, GUST_REACH, GUST_REACH);
    events_add(&game->events, EVENT_WHOOSH, 0, ghost->x, y);
    for (int i = 0; i < game->run.player_count; i++) {
        if (box_overlaps(area, body_box(&game->players[i].mover.body))) {
            game->players[i].burn_ticks = 0;
            if (versus_are_rivals(&game->versus, explorer_index(game, player), i)) {
                harm_player(game, &game->players[i],
                            (Blow){.from_x = ghost->x, .force = GUST_SHOVE});
            }
        }
    }
    const Blow gust = {.from_x = ghost->x, .force = FIXED(2), .stun_ticks = GUST_STUN_TICKS};
    EACH_THING_IN (thing, &game->things, area) {
        if (thing_has(thing, TRAIT_HOSTILE)) {
            harm_thing(game, thing, gust);
        }
    }
}

static void count_give_up(const Game *game, Ghost *ghost, Input input, Input pressed) {
    const bool holding = (ghost->give_up_ticks > 0 ? input : pressed) & MOVE_JUMP;
    if (holding && game_may_give_up(game)) {
        count_up_byte(&ghost->give_up_ticks);
    } else {
        ghost->give_up_ticks = 0;
    }
}

void ghost_step(Game *game, Player *player, Input input, Input pressed) {
    Ghost *ghost = &player->ghost;
    if (!ghost_is_abroad(game, player)) {
        *ghost = (Ghost){.x = player->mover.body.x, .y = player->mover.body.y, .facing = 1};
        return;
    }
    const int across = buttons_axis(input, MOVE_LEFT, MOVE_RIGHT);
    const int down = buttons_axis(input, MOVE_UP, MOVE_DOWN); // not jump, which may give up
    ghost->vx = (int16_t)int_approach(ghost->vx, across * SPEED, PUSH);
    ghost->vy = (int16_t)int_approach(ghost->vy, down * SPEED, PUSH);
    ghost->x += ghost->vx;
    ghost->y += ghost->vy;
    if (across) {
        ghost->facing = (int8_t)across;
    }
    tether(game, ghost);
    count_give_up(game, ghost, input, pressed);
    count_down(&ghost->gust_ticks);
    if ((pressed & INPUT_WHIP) && ghost->gust_ticks == 0) {
        ghost->gust_ticks = GUST_TICKS;
        blow_gust(game, player);
    }
}
