// The Dowager floats out of reach and sends a corpse candle after her victim. Whipped, it
// flies back and knocks her out of the air. Her candles are the nave's own lamps, so it grows
// darker. Her hands leave headstones, which stand until she comes down on them.
#include "content/bosses/boss.h"
#include "content/define.h"
#include "game/sim/floor/dig.h"
#include "game/sim/things/sleep.h"

#define CANDLE_SPEED FIXED(1)
#define CANDLE_RETURN_SPEED FIXED(5)
#define CANDLE_TICKS 200
#define HAND_SPACING FIXED(44)
#define HAND_TICKS 12
#define HANDS 6
#define BOUND_SPEED FIXED(7)
#define BOUND_DRIFT FIXED_RATIO(9, 4)
#define BOUND_TICKS 110
#define LAMP_REACH_TILES 4
#define LAMP_SAFE_REACH (4 * TILE_SIZE) // no candle starts nearer to a player

// A candle's `phase`, and its pose.
enum { CANDLE_HUNTING, CANDLE_RETURNING };

// Puts out a lamp near her, and starts the candle there. With none left, it starts from her hand.
static void take_lamp(Game *game, Thing *candle) {
    const int column = tile_containing(candle->body.x);
    const int row = tile_containing(candle->body.y);
    for (int y = row - LAMP_REACH_TILES; y < ARENA_FLOOR_ROW; y++) {
        for (int x = column - LAMP_REACH_TILES; x <= column + LAMP_REACH_TILES; x++) {
            const Thing there = thing_made(candle->kind, tile_middle(x), tile_middle(y));
            if (wake_has_tile(game, x, y) && tilemap_at(&game->terrain.map, x, y) == TILE_TORCH &&
                ai_in_sight(game, &there) &&
                !ai_nearest(game, &there, LAMP_SAFE_REACH, LAMP_SAFE_REACH)) {
                dig_tile(game, x, y, BLAME_NOBODY);
                candle->body = there.body;
                things_note_place(&game->things, candle);
                ai_event(game, candle, EVENT_SIZZLE);
                return;
            }
        }
    }
}

// Neither she nor the candle ever sleeps, so her `link` to it holds.
static void send_candle(Game *game, Thing *dowager) {
    if (dowager->timer == 1) {
        Thing *candle =
            things_add(&game->things, THING_CORPSE_CANDLE, dowager->body.x, dowager->body.y);
        if (candle) {
            take_lamp(game, candle);
        }
        dowager->link = candle ? things_id(&game->things, candle) : 0;
        ai_event(game, dowager, EVENT_WHOOSH);
    } else if (!things_find(&game->things, dowager->link)) {
        boss_end_move(game, dowager);
    }
}

// Only on the stage, and where nothing stands, so that none is ever on top of another.
static void raise_headstone(Game *game, Fixed near_x) {
    const int x = tile_containing(near_x);
    const Thing stone = thing_made(THING_HEADSTONE, tile_middle(x), ARENA_FLOOR_Y);
    if (x > ARENA_LEFT_COLUMN && x < ARENA_RIGHT_COLUMN &&
        wake_has_tile(game, x, ARENA_FLOOR_ROW) &&
        body_fits(box_grown(body_box(&stone.body), 2 * TILE_SIZE, 0), &game->terrain) &&
        !ai_nearest(game, &stone, 2 * TILE_SIZE, 2 * TILE_SIZE) &&
        things_add(&game->things, stone.kind, stone.body.x, stone.body.y)) {
        ai_event(game, &stone, EVENT_CRASH);
    }
}

static Fixed hand_x(const Thing *dowager, int hand) {
    return FIXED(boss_plan_of(dowager)->aim_x_px) + dowager->facing * (hand - 2) * HAND_SPACING;
}

// A row of hands, with room to stand between them. One is always under her victim.
static void raise_hands(Game *game, Thing *dowager) {
    const int hand = dowager->timer / HAND_TICKS;
    if (hand < HANDS && dowager->timer % HAND_TICKS == 1) {
        things_add(&game->things, THING_GRAVE_HAND, hand_x(dowager, hand), ARENA_FLOOR_Y);
    } else if (hand >= HANDS + 3) {
        raise_headstone(game, hand_x(dowager, 0));
        raise_headstone(game, hand_x(dowager, HANDS - 2));
        boss_end_move(game, dowager);
    }
}

// Bounds that are high enough to run under.
static void bound(Game *game, Thing *dowager) {
    dowager->body.vx = (int16_t)(dowager->facing * BOUND_DRIFT);
    if (boss_fall_to(dowager, ARENA_FLOOR_Y)) {
        events_add(&game->events, EVENT_CRASH, 0, dowager->body.x, dowager->body.y);
        dowager->body.vy = -BOUND_SPEED;
    } else if (dowager->timer >= BOUND_TICKS) {
        boss_end_move(game, dowager);
    }
}

static void smash_headstones(Game *game, const Thing *dowager) {
    EACH_THING_IN (thing, &game->things, box_grown(body_box(&dowager->body), TILE_SIZE, 0)) {
        if (thing->kind == THING_HEADSTONE) {
            harm_destroy(game, thing);
        }
    }
}

static void think(Game *game, Thing *dowager) {
    static const BossMove moves[BOSS_STAGES] = {
        {.attack = send_candle,
         .height_px = 56,
         .gap_px = 96,
         .warn_event = EVENT_CHARGE_UP,
         .warn_ticks = 36},
        {.attack = raise_hands,
         .height_px = 68,
         .gap_px = 48,
         .warn_event = EVENT_RATTLE,
         .warn_ticks = 24},
        {.attack = bound,
         .height_px = 40,
         .gap_px = 108,
         .warn_event = EVENT_GROWL,
         .warn_ticks = 44},
    };
    if (dowager->body.y > ARENA_FLOOR_Y - TILE_SIZE) {
        smash_headstones(game, dowager);
    }
    boss_think(game, dowager, moves);
}

static void fly_at(Thing *candle, const Body *target, Fixed speed) {
    Body *body = &candle->body;
    body_launch(body, int_clamp(target->x - body->x, -speed, speed),
                int_clamp(body_middle_y(target) - body_middle_y(body), -speed, speed));
    ai_face(candle, target);
}

static void corpse_candle_think(Game *game, Thing *candle) {
    Thing *dowager = things_find(&game->things, game->arena.boss);
    const Player *victim = ai_nearest_of_all(game, candle);
    const bool returning = candle->phase == CANDLE_RETURNING;
    candle->pose = candle->phase;
    if (!dowager || dowager->phase != BOSS_ATTACKING || !victim ||
        (!returning && ++candle->timer > CANDLE_TICKS)) {
        harm_destroy(game, candle);
    } else if (!returning) {
        fly_at(candle, &victim->mover.body, CANDLE_SPEED + game->arena.stage * CANDLE_SPEED / 4);
    } else if (box_overlaps(body_box(&candle->body), body_box(&dowager->body))) {
        boss_enter(dowager, BOSS_FALLING);
        ai_event(game, dowager, EVENT_SHATTER);
        harm_destroy(game, candle);
    } else {
        fly_at(candle, &dowager->body, CANDLE_RETURN_SPEED);
    }
}

static bool bat_back(Game *game, Thing *candle, Blow *blow) {
    (void)game;
    if (blow->player) {
        candle->phase = CANDLE_RETURNING;
    }
    return false;
}

static bool scorch(Game *game, Thing *candle, Player *player) {
    if (candle->phase == CANDLE_HUNTING && harm_player(game, player, harm_blow_of(candle))) {
        harm_destroy(game, candle);
    }
    return true;
}

static void leave_stone(Game *game, const Thing *headstone) {
    wake_drop(game, THING_ROCK, headstone->body.x, headstone->body.y);
}

DEFINE_KIND(DOWAGER) = {
    .text = {.name = "THE DOWAGER",
             .epitaph = "RECEIVED BY THE DOWAGER",
             .entry =
                 "SHE SENDS EVERY GUEST A CANDLE. IT IS GOOD MANNERS TO WHIP IT STRAIGHT BACK."},
    .rules = {.size_px = {28, 30},
              .health = 36,
              .damage = 2,
              .traits = BOSS_TRAITS,
              .think = think,
              .on_blow = boss_take_blow,
              .on_touch = boss_touch},
    .look = {.sprite = SPRITE_DOWAGER,
             .more_sprite = SPRITE_DOWAGER_MORE,
             BOSS_POSES,
             .light_px = 72},
};

DEFINE_KIND(CORPSE_CANDLE) = {
    .text = {.name = "CORPSE CANDLE", .epitaph = "SNUFFED BY A CORPSE CANDLE"},
    .rules = {.size_px = {10, 10},
              .health = 1,
              .damage = 2,
              .traits = TRAIT_PHASES | TRAIT_ROAMS | TRAIT_FIREPROOF,
              .think = corpse_candle_think,
              .on_blow = bat_back,
              .on_touch = scorch},
    .look = {.sprite = SPRITE_CORPSE_CANDLE, .poses = {2, 1}, .frame_ticks = 5, .light_px = 32},
};

// Hands cannot reach whoever stands on one. It breaks into a stone, to throw at her.
DEFINE_KIND(HEADSTONE) = {
    .text = {.name = "HEADSTONE", .epitaph = "COMMEMORATED"},
    .rules = {.size_px = {TILE_PX, TILE_PX},
              .health = 3,
              .damage = DAMAGE_BLAST,
              .worth = 500,
              .traits = TRAIT_SOLID | TRAIT_ANCHORED | TRAIT_HEAVY | TRAIT_FIREPROOF |
                        TRAIT_WHIP_PROOF,
              .on_end = leave_stone},
    .look = {.sprite = SPRITE_HEADSTONE},
};
