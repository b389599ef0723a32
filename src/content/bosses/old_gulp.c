// Old Gulp swims under the boardwalk, with only her lamp showing. She breaches beneath her
// victim, which smashes any rotten boards near by, and strands herself on sound ones.
#include "content/bosses/boss.h"
#include "content/define.h"

#define BREACH_SPEED FIXED_RATIO(19, 2)
#define SKIM_SPEED FIXED_RATIO(7, 2)
#define SKIM_TICKS 56
#define SPIT_TICKS 36
#define SPITS 3
#define SPIT_LEAD_TICKS 30
#define SMASH_REACH (3 * TILE_SIZE)
#define FLOP_SPEED FIXED(1)

static void splash(Game *game, const Thing *gulp) {
    events_add(&game->events, EVENT_SPLASH, 0, gulp->body.x, ARENA_FLOOR_Y + TILE_SIZE);
}

// The middle of the nearest stretch of sound boards.
static Fixed landing_x(const Game *game, const Thing *gulp) {
    const int column = tile_containing(gulp->body.x);
    const int first = column - arena_place_in_pattern(game, column);
    const Fixed middle =
        tile_start(first) + tile_start(ARENA_WEAK_COLUMNS + ARENA_PATTERN_COLUMNS) / 2;
    const Fixed before = middle - tile_start(ARENA_PATTERN_COLUMNS);
    return middle - gulp->body.x < gulp->body.x - before ? middle : before;
}

static void breach(Game *game, Thing *gulp) {
    if (gulp->body.vy < 0 && int_abs(gulp->body.y - ARENA_FLOOR_Y) < TILE_SIZE) {
        boss_break_stage(game, gulp, SMASH_REACH);
    }
    const bool over_gap = arena_is_weak_at(game, tile_containing(gulp->body.x - TILE_SIZE)) ||
                          arena_is_weak_at(game, tile_containing(gulp->body.x + TILE_SIZE));
    gulp->body.vx =
        (int16_t)(over_gap ? int_sign(landing_x(game, gulp) - gulp->body.x) * FLOP_SPEED : 0);
    if (gulp->timer == 1) {
        gulp->body.vy = -BREACH_SPEED;
        ai_event(game, gulp, EVENT_SNAP);
    }
    if (boss_fall_to(gulp, ARENA_FLOOR_Y)) {
        boss_enter(gulp, BOSS_FALLING);
    }
}

// Along the surface, low enough to be jumped.
static void skim(Game *game, Thing *gulp) {
    gulp->body.vx = (int16_t)(gulp->facing * SKIM_SPEED);
    if (gulp->timer >= SKIM_TICKS) {
        boss_end_move(game, gulp);
    }
}

// Each mouthful lands where her victim was heading when it was spat.
static void spit(Game *game, Thing *gulp) {
    const Player *victim = ai_nearest(game, gulp, SIGHT_X, SIGHT_Y);
    if (gulp->timer >= SPITS * SPIT_TICKS) {
        boss_end_move(game, gulp);
    } else if (victim && gulp->timer % SPIT_TICKS == 1) {
        ai_face(gulp, &victim->mover.body);
        boss_lob(game, gulp, THING_BILGE,
                 gulp->body.x + ai_dx_ahead(gulp, victim, SPIT_LEAD_TICKS));
    }
}

static void think(Game *game, Thing *gulp) {
    static const BossMove moves[BOSS_STAGES] = {
        {.attack = breach, .height_px = -54, .warn_event = EVENT_GROWL, .warn_ticks = 44},
        {.attack = skim,
         .height_px = -14,
         .gap_px = 100,
         .warn_event = EVENT_HISS,
         .warn_ticks = 40},
        {.attack = spit,
         .height_px = -6,
         .gap_px = 84,
         .warn_event = EVENT_RATTLE,
         .warn_ticks = 32},
    };
    const bool churning = gulp->phase == BOSS_WARNING || gulp->phase == BOSS_ATTACKING;
    if (churning && gulp->timer % 12 == 0 && gulp->body.y > ARENA_FLOOR_Y) {
        splash(game, gulp);
    }
    boss_think(game, gulp, moves);
}

DEFINE_KIND(OLD_GULP) = {
    .text = {.name = "OLD GULP",
             .epitaph = "SWALLOWED BY OLD GULP",
             .entry =
                 "HER LAMP STOPS UNDER YOU, AND UP SHE COMES, BOARDS AND ALL. SHE IS NO USE DRY."},
    .rules = {.size_px = {40, 28},
              .health = 30,
              .damage = 1,
              .traits = BOSS_TRAITS,
              .think = think,
              .on_blow = boss_take_blow,
              .on_touch = boss_touch},
    .look = {.sprite = SPRITE_OLD_GULP,
             .more_sprite = SPRITE_OLD_GULP_MORE,
             BOSS_POSES,
             .light_px = 72},
};

DEFINE_KIND(BILGE) = {
    .text = {.name = "BILGE", .epitaph = "SPAT ON BY OLD GULP"},
    .rules = {.size_px = {8, 8}, .damage = 1, .traits = SHOT},
    .look = {.sprite = SPRITE_BILGE},
};
