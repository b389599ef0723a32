// The stockpot takes in bodies. Once it is full, fire cooks them into a heart for each player.
#include "content/define.h"
#include "game/sim/player/explorer.h"
#include "game/sim/things/ai_senses.h"

#define MEAL_BODIES 4
#define MEALS 3 // and then it cracks
#define FULL_STEPS (MEAL_BODIES + 1)
#define COOKING_TICKS 120
#define SCOOP_REACH FIXED(12)

enum { POSE_EMPTY, POSE_FILLING, POSE_FULL, POSE_COOKING };

static int bodies_in(const Thing *pot) {
    return pot->phase % FULL_STEPS;
}

static void on_fire(Game *game, Thing *pot, Blame blame) {
    (void)blame;
    if (bodies_in(pot) == MEAL_BODIES && pot->timer == 0) {
        pot->timer = COOKING_TICKS;
        ai_event(game, pot, EVENT_SIZZLE);
    }
}

// A last body that is alight brings its own fire.
static bool take_body(Game *game, Thing *pot, Box reach) {
    EACH_THING_IN (thing, &game->things, reach) {
        if (thing->kind == THING_BODY && !thing->holder && bodies_in(pot) < MEAL_BODIES) {
            pot->phase++;
            pot->untouched = false;
            if (thing->burn_ticks > 0) {
                on_fire(game, pot, BLAME_NOBODY);
            }
            ai_event(game, pot, EVENT_SPLASH);
            things_remove(&game->things, thing);
            return true;
        }
    }
    return false;
}

static bool scoop(Game *game, Thing *pot, Player *player) {
    if (!take_body(game, pot, box_grown(body_box(&player->mover.body), SCOOP_REACH, 0))) {
        explorer_event(game, player, EVENT_EMPTY_HANDED);
    }
    return true;
}

static void serve(Game *game, Thing *pot) {
    for (int i = 0; i < game->run.player_count; i++) {
        Thing *heart = ai_spawn(game, pot, THING_HEART, pot->body.y);
        if (heart) {
            thing_launch(heart, (2 * i + 1 - game->run.player_count) * FIXED_RATIO(1, 2),
                         -FIXED(4));
            heart->flash_ticks = 2 * STRUCK_TICKS; // so that the cook does not have them all
        }
    }
    ai_event(game, pot, EVENT_CHIME);
    if (++pot->phase == MEALS * FULL_STEPS) {
        harm_destroy(game, pot);
    }
}

static void stockpot_think(Game *game, Thing *pot) {
    if (!pot->holder && !pot->for_sale && ai_is_due(game, pot, 2)) {
        take_body(game, pot, body_box(&pot->body));
    }
    pot->pose = pot->timer > 0                  ? POSE_COOKING
                : bodies_in(pot) == MEAL_BODIES ? POSE_FULL
                : bodies_in(pot) > 0            ? POSE_FILLING
                                                : POSE_EMPTY;
    if (count_down(&pot->timer)) {
        serve(game, pot);
    }
}

// `phase` counts each body and each meal, and `timer` the cooking.
DEFINE_KIND(STOCKPOT) = {
    .text =
        {.name = "STOCKPOT",
         .entry =
             "SCOOP UP FOUR BODIES, PUT IT DOWN AND BRING FIRE: A HEART EACH. COOKS THREE MEALS."},
    .rules = {.size_px = {10, 10},
              .worth = 5000,
              .traits = TRAIT_CARRIED | TRAIT_FIREPROOF,
              .think = stockpot_think,
              .on_use = scoop,
              .on_fire = on_fire},
    .spawns = {.where = GEAR, .weight = 3, .trades = TRADE_CURES},
    .look = {.sprite = SPRITE_UTENSILS, .frame = 14, .poses = {1, 1, 1, 1}},
};
