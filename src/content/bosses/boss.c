#include "content/bosses/boss.h"

#include "engine/hash.h"
#include "game/sim/floor/dig.h"
#include "game/sim/player/touch.h"
#include "game/sim/things/wake.h"

#define NOTICE_REACH (10 * TILE_SIZE)
#define STALK_SPEED FIXED(2)
#define PATIENCE_TICKS 110 // it then attacks from wherever it is, if it can be seen
#define PAUSE_TICKS 45     // at least, between moves
#define OPEN_TICKS 170
#define TICKS_LOST_TO_A_HIT 12
#define DYING_TICKS 120
#define LOB_TICKS 44
#define OPENING_BONUS 3
#define ORDER_SALT 0x4D4F5645U

void boss_enter(Thing *boss, BossState state) {
    body_launch(&boss->body, 0, 0);
    boss->phase = (uint8_t)state;
    boss->timer = 0;
}

// The move that a stage brings. This is its own inverse, so it also gives the stage of a move.
static int move_of_stage(const Game *game, int stage) {
    const bool swapped = hash_mix(game->plan.seed, ORDER_SALT) % 2;
    return swapped && stage > 0 ? BOSS_STAGES - stage : stage;
}

void boss_end_move(Game *game, Thing *boss) {
    const int stage = move_of_stage(game, boss_plan_of(boss)->move);
    boss_plan_of(boss)->move =
        (uint8_t)move_of_stage(game, stage > 0 ? stage - 1 : game->arena.stage);
    boss_enter(boss, BOSS_STALKING);
}

void boss_break_stage(Game *game, const Thing *boss, Fixed reach) {
    for (int x = tile_containing(boss->body.x - reach); x <= tile_containing(boss->body.x + reach);
         x++) {
        dig_stage(game, x);
    }
}

bool boss_fall_to(Thing *boss, Fixed y) {
    Body *body = &boss->body;
    body->vy = (int16_t)int_min(body->vy + BODY_GRAVITY, BODY_FALL_SPEED);
    if (body->vy < 0 || body->y + body->vy < y) {
        return false;
    }
    body->y = y;
    body->vy = 0;
    return true;
}

void boss_lob(Game *game, const Thing *boss, ThingKind kind, Fixed x) {
    const Fixed drop = ARENA_FLOOR_Y - body_middle_y(&boss->body);
    if (wake_has_point(game, boss->body.x, boss->body.y)) {
        shot_lob(game, boss, kind, x - boss->body.x, drop, LOB_TICKS);
        ai_event(game, boss, EVENT_SPIT);
    }
}

void boss_send_waves(Game *game, const Thing *boss) {
    for (int way = -1; way <= 1; way += 2) {
        Thing *wave = things_add(&game->things, THING_SHOCK_WAVE, boss->body.x, ARENA_FLOOR_Y);
        if (wave) {
            wave->facing = (int8_t)way;
        }
    }
}

static Fixed in_arena(Fixed x) {
    return int_clamp(x, tile_start(ARENA_LEFT_COLUMN), tile_start(ARENA_RIGHT_COLUMN));
}

static Fixed start_y(const BossMove *move) {
    return ARENA_FLOOR_Y - FIXED(move->height_px);
}

static void stalk(Game *game, Thing *boss, const BossMove *move) {
    Body *body = &boss->body;
    const Player *victim = ai_nearest_of_all(game, boss);
    if (!victim) {
        body_launch(body, 0, 0);
        return;
    }
    const Body *prey = &victim->mover.body;
    const Fixed dx = in_arena(prey->x - boss->facing * FIXED(move->gap_px)) - body->x;
    const Fixed dy = start_y(move) - body->y;
    const Fixed speed = STALK_SPEED + game->arena.stage * STALK_SPEED / 4;
    body_launch(body, int_clamp(dx, -speed, speed), int_clamp(dy, -speed, speed));
    ai_face(boss, prey);
    const bool placed = int_abs(dx) <= speed || boss->timer >= PATIENCE_TICKS;
    const bool seen = int_abs(prey->x - body->x) <= SIGHT_X &&
                      int_abs(prey->y - body->y) <= SIGHT_Y + FIXED(body->height_px);
    if (dy == 0 && placed && seen && boss->timer >= PAUSE_TICKS) {
        const Fixed aim = move->keeps_gap ? body->x + boss->facing * FIXED(move->gap_px) : prey->x;
        boss_plan_of(boss)->aim_x_px = (int16_t)fixed_floor(aim);
        boss_enter(boss, BOSS_WARNING);
        CHECK(event_is_warning(move->warn_event));
        ai_event(game, boss, move->warn_event);
    }
}

// Each third of its health lost brings a new move, and ends any opening.
static void advance_stage(Game *game, Thing *boss) {
    Arena *arena = &game->arena;
    if (boss->phase == BOSS_ATTACKING && arena->new_move == NEW_MOVE_AWAITED &&
        boss_plan_of(boss)->move == move_of_stage(game, arena->stage)) {
        arena->new_move = NEW_MOVE_BEGUN;
    } else if (boss->phase != BOSS_ATTACKING && arena->new_move == NEW_MOVE_BEGUN) {
        arena->new_move = NEW_MOVE_MADE;
    }
    const int stage = BOSS_STAGES * (arena->full_health - boss->health) / arena->full_health;
    if (stage > arena->stage && boss->phase != BOSS_DYING) {
        arena->stage = (uint8_t)stage;
        arena->new_move = NEW_MOVE_AWAITED;
        if (boss->phase == BOSS_OPEN) {
            boss->timer = OPEN_TICKS;
        }
        ai_event(game, boss, EVENT_ROAR);
    }
}

// Two of each gem, and a heart for each player, in a fan.
static void drop_prizes(Game *game, Fixed x) {
    static const ThingKind gems[] = {THING_GEM_SMALL, THING_GEM_MEDIUM, THING_GEM_LARGE};
    const int gem_count = 2 * COUNT_OF(gems);
    const int count = gem_count + game->run.player_count;
    for (int i = 0; i < count; i++) {
        const ThingKind kind = i < gem_count ? gems[i / 2] : THING_HEART;
        Thing *prize = wake_drop(game, kind, in_arena(x), ARENA_FLOOR_Y);
        if (prize) {
            thing_launch(prize, (i - count / 2) * FIXED_RATIO(1, 2), -FIXED(5));
        }
    }
}

static void die(Game *game, Thing *boss) {
    const Body body = boss->body;
    boss->flash_ticks = boss->timer % 4;
    if (boss->timer % 15 == 1) {
        const Fixed x = body.x + FIXED(rng_range(&game->rng, -20, 21));
        const Fixed y = body.y - FIXED(rng_range(&game->rng, 0, body.height_px));
        events_add(&game->events, boss->timer % 2 ? EVENT_BLAST : EVENT_CRASH, 0, x, y);
    }
    if (boss->timer >= DYING_TICKS) {
        events_add(&game->events, EVENT_BLAST, 0, body.x, body_middle_y(&body));
        harm_destroy(game, boss);
        drop_prizes(game, body.x);
    }
}

static uint8_t pose_of(BossState state) {
    switch (state) {
    case BOSS_WARNING:
    case BOSS_ATTACKING:
        return (uint8_t)state;
    case BOSS_FALLING:
    case BOSS_OPEN:
        return BOSS_OPEN;
    case BOSS_DYING:
        return LOOK_DEAD;
    default:
        return BOSS_WAITING;
    }
}

void boss_think(Game *game, Thing *boss, const BossMove moves[BOSS_STAGES]) {
    const BossMove *move = &moves[boss_plan_of(boss)->move];
    const BossState state = boss->phase;
    // Only the warning runs out by itself. The other states end below, or in the move.
    ai_run(game, boss, &(AiCycle){.warn_ticks = move->warn_ticks});
    advance_stage(game, boss);
    boss->pose = pose_of(state);
    switch (state) {
    case BOSS_WAITING:
        boss->body.y = start_y(move);
        if (ai_nearest(game, boss, NOTICE_REACH, NOTICE_REACH)) {
            boss_enter(boss, BOSS_STALKING);
            ai_event(game, boss, EVENT_ROAR);
        }
        break;
    case BOSS_STALKING:
        stalk(game, boss, move);
        break;
    case BOSS_WARNING:
        boss->body.x += boss->timer & 2 ? FIXED(1) : -FIXED(1); // it shakes
        break;
    case BOSS_ATTACKING:
        boss->body.x = in_arena(boss->body.x);
        move->attack(game, boss);
        break;
    case BOSS_FALLING:
        if (boss_fall_to(boss, ARENA_FLOOR_Y)) {
            boss_enter(boss, BOSS_OPEN);
            events_add(&game->events, EVENT_CRASH, 0, boss->body.x, boss->body.y);
        }
        break;
    case BOSS_STUCK:
    case BOSS_OPEN:
        if (boss->timer >= OPEN_TICKS) {
            boss_end_move(game, boss);
        }
        break;
    case BOSS_DYING:
        die(game, boss);
        break;
    }
}

// The least health that it can be left with, for now.
static int least_health(const Arena *arena) {
    const int lost = (arena->full_health * (arena->stage + 1) + BOSS_STAGES - 1) / BOSS_STAGES;
    return arena->full_health - lost + (arena->new_move != NEW_MOVE_MADE);
}

bool boss_take_blow(Game *game, Thing *boss, Blow *blow) {
    const bool by_hand = blow->cause == CAUSE_WHIP || blow->cause == CAUSE_STOMP;
    const bool blast = blow->cause == CAUSE_BLAST;
    if (boss->phase == BOSS_DYING || (!blast && !harm_blame(blow))) {
        blow->damage = 0;
        return false;
    }
    if (blast && boss->phase != BOSS_OPEN) {
        blow->damage /= OPENING_BONUS;
    }
    if (boss->phase == BOSS_STUCK && (blast || blow->cause == CAUSE_STOMP)) {
        boss_enter(boss, BOSS_OPEN);
        ai_event(game, boss, EVENT_HISS);
    }
    if (boss->phase == BOSS_OPEN && blow->damage > 0) {
        blow->damage *= by_hand || blast ? 1 : OPENING_BONUS;
        boss->timer = (uint8_t)int_min(boss->timer + TICKS_LOST_TO_A_HIT, OPEN_TICKS);
    } else if (by_hand) {
        return false;
    } else if (boss->phase == BOSS_WAITING) {
        boss_enter(boss, BOSS_STALKING);
    }
    blow->damage = int_clamp(boss->health - least_health(&game->arena), 0, blow->damage);
    if (blow->damage >= boss->health) {
        blow->damage = boss->health - 1; // the last is lost when it has finished dying
        boss_enter(boss, BOSS_DYING);
        ai_event(game, boss, EVENT_ROAR);
    }
    return true;
}

bool boss_touch(Game *game, Thing *boss, Player *player) {
    if (boss->phase == BOSS_ATTACKING &&
        box_overlaps(body_box(&boss->body), harm_player_box(player))) {
        harm_player(game, player, harm_blow_of(boss));
    }
    const bool stompable = boss->phase == BOSS_STUCK || boss->phase == BOSS_OPEN;
    return !(stompable && touch_is_stomp(player, boss));
}
