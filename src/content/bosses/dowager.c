// The Dowager floats out of reach and sends a corpse candle after her victim. Whipped, it
// flies back and knocks her out of the air.
#include "content/bosses/boss.h"
#include "content/define.h"

#define CANDLE_SPEED FIXED(1)
#define CANDLE_RETURN_SPEED FIXED(5)
#define CANDLE_TICKS 200
#define HAND_SPACING FIXED(44)
#define HAND_TICKS 12
#define HANDS 6
#define BOUND_SPEED FIXED(7)
#define BOUND_DRIFT FIXED_RATIO(9, 4)
#define BOUND_TICKS 110

// A candle's `phase`, and its pose.
enum { CANDLE_HUNTING, CANDLE_RETURNING };

// Neither she nor the candle ever sleeps, so her `link` to it holds.
static void send_candle(Game *game, Thing *dowager) {
    if (dowager->timer == 1) {
        Thing *candle =
            things_add(&game->things, THING_CORPSE_CANDLE, dowager->body.x, dowager->body.y);
        dowager->link = candle ? things_id(&game->things, candle) : 0;
        ai_event(game, dowager, EVENT_WHOOSH);
    } else if (!things_find(&game->things, dowager->link)) {
        boss_end_move(game, dowager);
    }
}

// A row of hands, with room to stand between them. One is always under her victim.
static void raise_hands(Game *game, Thing *dowager) {
    const int hand = dowager->timer / HAND_TICKS;
    if (hand < HANDS && dowager->timer % HAND_TICKS == 1) {
        const Fixed x =
            FIXED(boss_plan_of(dowager)->aim_x_px) + dowager->facing * (hand - 2) * HAND_SPACING;
        things_add(&game->things, THING_GRAVE_HAND, x, ARENA_FLOOR_Y);
    } else if (hand >= HANDS + 3) {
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
    .look = {.sprite = SPRITE_DOWAGER, .poses = {1, 1, 1, 1}, .light_px = 72},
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
