// The Great Plumb hangs from the foundry's roof and drops on its victim. It sticks
// in the floor, where a stomp on its cap opens its eye. Each drop breaks the lids of the moulds
// near by, and each pour fills the open moulds with lava for a while.
#include "content/bosses/boss.h"
#include "content/define.h"
#include "game/sim/floor/liquids.h"
#include "game/sim/things/sleep.h"

#define SUNK_DEPTH FIXED(18)
#define TIP_HALF_WIDTH FIXED(2)
#define WAVE_SPEED FIXED(2)
#define WAVE_TICKS 70
#define SWING_REACH_PX 96
#define SWING_HIGH_PX 60
#define SWING_LOW_PX 8 // room to crouch under
#define SWING_SLOWNESS 512
#define SWING_TICKS 142 // there and back
#define POUR_TICKS 50
#define POUR_SPACING FIXED(56)
#define CRACK_REACH (4 * TILE_SIZE)
#define MOULD_WARN_TICKS 70
#define MOULD_FULL_TICKS 250

enum { PLUMB_DROP, PLUMB_SWING, PLUMB_POUR };

static void shock_wave_think(Game *game, Thing *wave) {
    wave->body.x += wave->facing * WAVE_SPEED;
    if (++wave->timer >= WAVE_TICKS) {
        things_remove(&game->things, wave);
    } else {
        harm_area(game, body_box(&wave->body), harm_blow_of(wave), wave, 0);
    }
}

static void drop(Game *game, Thing *plumb) {
    plumb->body.vy = BODY_FALL_SPEED;
    if (boss_fall_to(plumb, ARENA_FLOOR_Y + SUNK_DEPTH)) {
        boss_enter(plumb, BOSS_STUCK);
        events_add(&game->events, EVENT_CRASH, 0, plumb->body.x, ARENA_FLOOR_Y);
        boss_break_stage(game, plumb, CRACK_REACH);
        boss_send_waves(game, plumb);
    }
}

// It always swings its full arc, from one side. A short one, begun over a victim who had kept up
// with it, could not be told from a drop.
static void swing(Game *game, Thing *plumb) {
    Body *body = &plumb->body;
    const Fixed offset = body->x - FIXED(boss_plan_of(plumb)->aim_x_px);
    const int out = int_min(int_abs(fixed_floor(offset)), SWING_REACH_PX);
    const int height = SWING_LOW_PX + (SWING_HIGH_PX - SWING_LOW_PX) * out * out /
                                          (SWING_REACH_PX * SWING_REACH_PX);
    body_launch(body, body->vx - offset / SWING_SLOWNESS,
                int_clamp(ARENA_FLOOR_Y - FIXED(height) - body->y, -FIXED(3), FIXED(3)));
    if (plumb->timer % (SWING_TICKS / 2) == SWING_TICKS / 8) {
        ai_event(game, plumb, EVENT_WHOOSH);
    }
    if (plumb->timer >= SWING_TICKS) {
        boss_end_move(game, plumb);
    }
}

static Box mould_at(int column) {
    return (Box){column, ARENA_FLOOR_ROW, column + ARENA_WEAK_COLUMNS, ARENA_FLOOR_ROW + 1};
}

static bool is_open_mould(const Game *game, int column) {
    bool open = arena_is_weak_at(game, column) && arena_place_in_pattern(game, column) == 0 &&
                wake_covers(game, mould_at(column));
    for (int x = column; open && x < column + ARENA_WEAK_COLUMNS; x++) {
        open = tilemap_at(&game->terrain.map, x, ARENA_FLOOR_ROW) == TILE_AIR;
    }
    return open;
}

static void heat_moulds(Game *game) {
    for (int x = ARENA_LEFT_COLUMN; x < ARENA_RIGHT_COLUMN; x++) {
        if (is_open_mould(game, x)) {
            things_add(&game->things, THING_HOT_MOULD, tile_start(x + ARENA_WEAK_COLUMNS / 2),
                       tile_start(ARENA_FLOOR_ROW + 1));
        }
    }
}

// It spits as a warning, fills, and empties again.
static void hot_mould_think(Game *game, Thing *mould) {
    const int column = tile_containing(mould->body.x) - ARENA_WEAK_COLUMNS / 2;
    mould->timer++;
    mould->pose = mould->timer < MOULD_WARN_TICKS ? 0 : POSE_HIDDEN;
    if (mould->timer < MOULD_WARN_TICKS && mould->timer % 24 == 1) {
        ai_event(game, mould, EVENT_HISS);
    } else if (mould->timer == MOULD_WARN_TICKS && is_open_mould(game, column)) {
        liquids_fill(game, mould_at(column), TILE_LAVA);
    } else if (mould->timer == MOULD_FULL_TICKS) {
        liquids_drain(game, column, ARENA_FLOOR_ROW);
        ai_event(game, mould, EVENT_SIZZLE);
        things_remove(&game->things, mould);
    }
}

// Two fans of slag. The second lands in the gaps of the first.
static void pour(Game *game, Thing *plumb) {
    const int fan = plumb->timer / POUR_TICKS;
    if (plumb->timer == 1) {
        heat_moulds(game);
    }
    if (fan > 2) {
        boss_end_move(game, plumb);
    } else if (fan < 2 && plumb->timer % POUR_TICKS == 1) {
        for (int half_steps = fan - 4; half_steps <= 4; half_steps += 2) {
            boss_lob(game, plumb, THING_SLAG, plumb->body.x + half_steps * POUR_SPACING / 2);
        }
    }
}

static void think(Game *game, Thing *plumb) {
    static const BossMove moves[BOSS_STAGES] = {
        [PLUMB_DROP] = {.attack = drop,
                        .height_px = 64,
                        .warn_event = EVENT_RATTLE,
                        .warn_ticks = 40},
        [PLUMB_SWING] = {.attack = swing,
                         .height_px = SWING_HIGH_PX,
                         .gap_px = SWING_REACH_PX,
                         .keeps_gap = true,
                         .warn_event = EVENT_ALARM,
                         .warn_ticks = 40},
        [PLUMB_POUR] = {.attack = pour,
                        .height_px = 56,
                        .warn_event = EVENT_CHARGE_UP,
                        .warn_ticks = 36},
    };
    boss_think(game, plumb, moves);
    boss_plan_of(plumb)->swings = boss_plan_of(plumb)->move == PLUMB_SWING;
}

// It is drawn as a cone, so the bottom corners of its box are empty air.
static bool touch(Game *game, Thing *plumb, Player *player) {
    const Box box = harm_player_box(player);
    const Fixed half_width = TIP_HALF_WIDTH + (plumb->body.y - box.top) * 5 / 8;
    const bool clear =
        box.left >= plumb->body.x + half_width || box.right <= plumb->body.x - half_width;
    const uint8_t health = player->health;
    const bool handled = clear || boss_touch(game, plumb, player);
    // A hit stops a swing, or the way back would take the rest of a player's hearts.
    if (player->health != health && boss_plan_of(plumb)->move == PLUMB_SWING) {
        boss_end_move(game, plumb);
    }
    return handled;
}

DEFINE_KIND(GREAT_PLUMB) = {
    .text = {.name = "THE GREAT PLUMB",
             .epitaph = "SET STRAIGHT BY THE GREAT PLUMB",
             .entry = "THE WHOLE PIT WAS DUG TO ITS LINE. STOMP ITS CAP WHILE IT IS STUCK, AND "
                      "DUCK ITS SWING."},
    .rules = {.size_px = {32, 46},
              .health = 42,
              .damage = 2,
              .traits = BOSS_TRAITS,
              .think = think,
              .on_blow = boss_take_blow,
              .on_touch = touch},
    .look = {.sprite = SPRITE_GREAT_PLUMB,
             .chain = SPRITE_PLUMB_LINK,
             .more_sprite = SPRITE_GREAT_PLUMB_MORE,
             BOSS_POSES,
             .light_px = 80},
};

DEFINE_KIND(SHOCK_WAVE) = {
    .text = {.name = "SHOCK WAVE", .epitaph = "TRIPPED BY A SHOCK WAVE"},
    .rules = {.size_px = {8, 9},
              .damage = 1,
              .traits = TRAIT_FIXED | TRAIT_FLEETING,
              .think = shock_wave_think},
    .look = {.sprite = SPRITE_SHOCK_WAVE, .poses = {2}, .frame_ticks = 3},
};

DEFINE_KIND(SLAG) = {
    .text = {.name = "SLAG", .epitaph = "SPLASHED WITH SLAG"},
    .rules = {.size_px = {6, 6}, .damage = 1, .traits = SHOT},
    .look = {.sprite = SPRITE_SLAG, .light_px = 24},
};

DEFINE_KIND(HOT_MOULD) = {
    .text = {.name = "HOT MOULD"},
    .rules = {.size_px = {12, 10}, .worth = 500, .traits = TRAIT_FIXED, .think = hot_mould_think},
    .look = {.sprite = SPRITE_GUSH, .frame = 2, .poses = {2}, .frame_ticks = 4, .light_px = 48},
};
