#include "game/sim/player/explorer.h"

#include "game/sim/feature.h"
#include "game/sim/floor/dig.h"
#include "game/sim/floor/exits.h"
#include "game/sim/floor/stream.h"
#include "game/sim/player/ghost.h"
#include "game/sim/player/hands.h"
#include "game/sim/player/touch.h"
#include "game/sim/player/worn.h"
#include "game/sim/things/climbable.h"
#include "game/sim/things/harm.h"
#include "game/sim/things/kind.h"
#include "game/sim/things/wake.h"

#define STRIDE_TICKS 12

void explorer_set_status(Game *game, Player *player, PlayerStatus status) {
    if (status != PLAYER_ALIVE) {
        hands_let_go(game, player, 0, 0);
        player->whip_ticks = 0;
        player->look_ticks = 0;
        player->burn_ticks = 0;
    }
    if (status == PLAYER_DEAD && player->mover.mode != MOVER_ON_FOOT) {
        mover_knock(&player->mover, 0, 0);
    }
    player->status = (uint8_t)status;
    player->status_ticks = 0;
}

void explorer_enter(Game *game, Player *player, int x, int y) {
    // Side by side, as far as one tile allows. The first is in the middle however many
    // there are, so that a route made for one player works in any party.
    static const int8_t shifts_px[MAX_PLAYERS] = {0, 3, -3, 1};
    const Fixed shift = FIXED(shifts_px[explorer_index(game, player)]);
    player->mover = mover_standing(tile_middle(x) + shift, tile_start(y + 1));
    player->mover.facing = 2 * x < game->plan.width ? 1 : -1;
    player->health = explorer_entering_health(player);
    player->stun_ticks = 0;
    player->shield_ticks = 0;
    player->throw_ticks = 0;
    player->burn_ticks = 0;
    player->carrier = 0;
    player->warp_x = player->warp_y = 0;
    player->reading_ticks = 0;
    player->gauge = player->rule_state = 0;
    explorer_set_status(game, player, PLAYER_ALIVE);
}

// Finds a rope that the player's hands are on or about to be.
static bool find_rope(Game *game, const Mover *mover, Box *rope) {
    const Fixed x = tile_middle(mover_column(mover));
    const Box reach = box_grown(body_box(&mover->body), 0, FIXED(2));
    const Box hooks = {x, reach.top - tile_start(CLIMBABLE_MOST_TILES), x, reach.bottom};
    bool found = false;
    EACH_THING_IN (thing, &game->things, hooks) {
        if (thing_has(thing, TRAIT_CLIMBABLE) && box_overlaps(climbable_box(thing), reach)) {
            *rope = found ? box_including(*rope, climbable_box(thing)) : climbable_box(thing);
            found = true;
        }
    }
    return found;
}

static void suffer(Game *game, Player *player, unsigned happened) {
    static const struct {
        unsigned happened;
        Blow blow;
    } harms[] = {
        {MOVER_CRUSHED, {.damage = DAMAGE_DEADLY, .cause = CAUSE_CRUSHED, .pierces = true}},
        {MOVER_BURNED, {.damage = DAMAGE_DEADLY, .cause = CAUSE_LAVA, .pierces = true}},
        {MOVER_SPIKED, {.damage = DAMAGE_DEADLY, .cause = CAUSE_SPIKES, .pierces = true}},
        {MOVER_FELL_HARD, {.damage = 1, .cause = CAUSE_FALL, .stun_ticks = 40, .pierces = true}},
    };
    for (int i = 0; i < COUNT_OF(harms); i++) {
        if (happened & harms[i].happened) {
            harm_player(game, player, harms[i].blow);
        }
    }
}

static void announce(Game *game, const Player *player, unsigned happened) {
    static const struct {
        uint16_t happened;
        uint8_t event;
    } events[] = {
        {MOVER_JUMPED, EVENT_JUMP},         {MOVER_LANDED, EVENT_LAND},
        {MOVER_GRABBED, EVENT_GRAB},        {MOVER_SPLASHED, EVENT_SPLASH},
        {MOVER_STROKED, EVENT_SWIM_STROKE}, {MOVER_FELL_HARD, EVENT_HARD_LANDING},
    };
    for (int i = 0; happened && i < COUNT_OF(events); i++) {
        if (happened & events[i].happened) {
            explorer_event(game, player, events[i].event);
        }
    }
    const Mover *mover = &player->mover;
    if (game->floor_ticks % STRIDE_TICKS == 0) {
        if (mover->body.grounded && int_abs(mover->body.vx) > FIXED(1)) {
            explorer_event(game, player, EVENT_STEP);
        } else if (mover->mode == MOVER_CLIMBING && mover->body.vy != 0) {
            explorer_event(game, player, EVENT_CLIMB);
        }
    }
}

static void move(Game *game, Player *player, Input input) {
    Mover *mover = &player->mover;
    Box rope;
    const bool roped =
        (mover->mode == MOVER_CLIMBING || (input & MOVE_UP)) && find_rope(game, mover, &rope);
    const int16_t vx = mover->body.vx;
    const unsigned happened = worn_move(game, player, input, roped ? &rope : NULL);
    // A hard knock carries them until they land, hit a wall or come round.
    if (player->stun_ticks > 0 && int_abs(vx) >= MISSILE_SPEED && mover->body.vx != 0 &&
        mover_is_airborne(mover)) {
        mover->body.vx = vx;
    }
    announce(game, player, happened);
    if (happened & MOVER_HARMED) {
        suffer(game, player, happened);
    }
    if (mover->body.grounded && !worn_gives(player, PERK_LIGHT_FOOTED)) {
        EACH_FEATURE_HOOK (on_stand) {
            on_stand(game, player);
        }
    }
}

static void look(Player *player, Input input) {
    const Mover *mover = &player->mover;
    const bool still =
        mover->body.vx == 0 && (mover->body.grounded || mover->mode == MOVER_HANGING);
    const int way = still ? buttons_axis(input, MOVE_UP, MOVE_DOWN) : 0;
    const int ticks = way * player->look_ticks > 0 ? player->look_ticks + way : way;
    player->look_ticks = (int8_t)int_clamp(ticks, -LOOK_TICKS, LOOK_TICKS);
}

static void reach_checkpoint(Game *game, const Player *player, int x, int y) {
    changed_tiles_set(&game->changed_tiles, x, y);
    game->checkpoint_x = (uint16_t)x;
    game->checkpoint_y = (uint16_t)y;
    explorer_event(game, player, EVENT_CHECKPOINT);
    for (int i = 0; i < game->run.player_count; i++) {
        if (game->players[i].status == PLAYER_DEAD) {
            explorer_enter(game, &game->players[i], x, y);
            explorer_event(game, &game->players[i], EVENT_REVIVE);
        }
    }
}

static void use_tile(Game *game, Player *player, Input input) {
    Body *body = &player->mover.body;
    const int x = mover_column(&player->mover);
    const int y = tile_containing(body_middle_y(body));
    const TileKind tile = tile_kind(tilemap_at(&game->terrain.map, x, y));
    const bool steady = body->grounded || player->mover.mode == MOVER_SWIMMING;
    if (tile == TILE_CHECKPOINT && !changed_tiles_get(&game->changed_tiles, x, y)) {
        reach_checkpoint(game, player, x, y);
    } else if (tile == TILE_EXIT && (input & MOVE_UP) && steady && exits_is_open(game, x)) {
        exits_vote(game, x);
        player->mover = mover_standing(tile_middle(x), tile_start(y + 1));
        player->carrier = 0;
        hands_take_through_exit(game, player);
        explorer_set_status(game, player, PLAYER_EXITED);
        explorer_event(game, player, EVENT_DOOR);
    }
}

void explorer_bring_stragglers(Game *game) {
    for (int i = 0; i < game->run.player_count; i++) {
        hands_take_through_exit(game, &game->players[i]); // only the living hold anything
    }
}

// It may be far off, so the floor is brought in round the player before they move.
static void warp(Game *game, Player *player) {
    const int8_t facing = player->mover.facing;
    player->mover = mover_standing(tile_middle(player->warp_x), tile_start(player->warp_y + 1));
    player->mover.facing = facing;
    player->warp_x = player->warp_y = 0;
    player->carrier = 0;
    hands_carry_along(game, player);
    stream_step(game, true);
    wake_step(game);
    explorer_event(game, player, EVENT_VANISH);
}

void explorer_step(Game *game, Player *player, Input input) {
    const Input pressed = input & (Input)~player->input;
    player->input = input;
    count_up(&player->status_ticks);
    count_up(&player->idle_ticks);
    if (input) {
        player->idle_ticks = 0;
    }
    if (player->status == PLAYER_EXITED) {
        return;
    }
    if (player->warp_x) {
        warp(game, player);
    }
    count_down(&player->reading_ticks);
    count_down(&player->shield_ticks);
    count_down(&player->stun_ticks);
    count_down(&player->throw_ticks);
    const bool in_control = player->status == PLAYER_ALIVE && player->stun_ticks == 0;
    if (player->status == PLAYER_DEAD) {
        ghost_step(game, player, input, pressed);
    }
    if (!in_control) {
        input = 0;
    }
    if (!hands_ride_along(game, player, pressed & input)) {
        move(game, player, input);
    }
    if (player->stun_ticks > 0) {
        harm_bowl_over(game, player);
    }
    if (harm_burn(game, &player->burn_ticks, &player->mover.body, BLAME_NOBODY)) {
        harm_player(game, player, BLOW_OF_FIRE(player->burn_cause));
    }
    if (player->status == PLAYER_ALIVE) {
        look(player, input);
        hands_step(game, player, input, pressed & input);
        touch_things(game, player, pressed & input);
        EACH_WORN_HOOK (on_tick, player) {
            on_tick(game, player);
        }
        dig_unlock_gates(game, body_box(&player->mover.body));
    }
    if (player->status == PLAYER_ALIVE) {
        use_tile(game, player, input);
    }
}
