#include "content/secrets/egg.h"

#include "content/npcs/owl.h"
#include "game/chapter.h"
#include "game/sim/floor/spots.h"
#include "game/sim/player/explorer.h"
#include "game/sim/player/touch.h"
#include "game/sim/things/ai_senses.h"

#define CRACKING_THROW FIXED_RATIO(7, 2) // across
#define CRACKING_FALL FIXED_RATIO(13, 2) // reached in a fall of four tiles
#define PUT_DOWN_SPEED FIXED(1)

// From the exit to the top of the hoard, in assets/rooms/authored/hidden.room.
#define HOARD_TILES_BACK 16
#define HOARD_TILES_UP 5

#define OWLET_TICKS 150
#define OWLET_SPEED FIXED_RATIO(1, 2)

// As of the last tick.
typedef struct {
    bool held;
    bool fast; // enough to crack on whatever it hit
} Egg;
KIND_STATE(Egg, egg_of);

static void tell_party(Game *game, ThingKind kind, bool reply) {
    for (int i = 0; i < game->run.player_count; i++) {
        explorer_show(&game->players[i], kind, READING_TICKS);
        game->players[i].reading_reply = reply;
    }
}

// One mishap makes one crack: the egg is then safe for as long as a player would be.
static void crack(Game *game, Thing *egg) {
    if (egg->timer > 0) {
        return;
    }
    egg->timer = SHIELD_TICKS;
    egg->flash_ticks = STRUCK_TICKS;
    ai_event(game, egg, EVENT_SNAP);
    if (++egg->phase < EGG_FATAL_CRACKS) {
        tell_party(game, egg->kind, true);
    }
}

// It is as wide as a player, so whatever holds them up holds it, even on a brink or on ice.
static void set_down_gently(Game *game, Thing *egg) {
    const Body *feet = &game->players[egg->thrower - 1].mover.body;
    if (feet->grounded && egg->body.vy == 0 && int_abs(egg->body.vx) <= PUT_DOWN_SPEED) {
        egg->body.x = feet->x;
        egg->body.y = feet->y;
        egg->body.vx = 0;
    }
}

static void think(Game *game, Thing *egg) {
    const Egg was = *egg_of(egg);
    count_down(&egg->timer);
    if (was.held && !egg->holder && egg->thrower) {
        set_down_gently(game, egg);
    } else if (was.fast && egg->hits && !egg->holder) {
        crack(game, egg);
    }
    if (egg->phase >= EGG_FATAL_CRACKS) {
        harm_destroy(game, egg);
        return;
    }
    egg->pose = egg->phase;
    *egg_of(egg) =
        (Egg){.held = egg->holder != 0,
              .fast = int_abs(egg->body.vx) >= CRACKING_THROW || egg->body.vy >= CRACKING_FALL};
}

// Lesser blows pass it by, so a player can put it down and fight over it.
static bool on_blow(Game *game, Thing *egg, Blow *blow) {
    const bool heavy = blow->damage >= DAMAGE_BLAST;
    if (heavy) {
        crack(game, egg);
    }
    blow->damage = 0;
    blow->ignites = false;
    return heavy && !egg->holder;
}

static bool on_holder_blow(Game *game, const Thing *egg, Player *player, const Blow *blow) {
    (void)egg;
    if (blow->damage > 0) {
        crack(game, things_find(&game->things, player->held));
    }
    return false;
}

static bool on_touch(Game *game, Thing *egg, Player *player) {
    (void)game;
    if (player->reading_ticks < GLANCE_TICKS) {
        explorer_show(player, egg->kind, GLANCE_TICKS);
    }
    return true;
}

static void on_lift(Game *game, Thing *egg, Player *player) {
    (void)player;
    if (game->plan.spec.builder == BUILDER_HIDDEN) {
        tell_party(game, egg->kind, false);
    }
}

// It may have had its last crack on this very tick.
static bool stay_if_broken(Game *game, Thing *egg, Player *player) {
    (void)game, (void)player;
    return egg->phase >= EGG_FATAL_CRACKS;
}

DEFINE_KIND(OWL_EGG) = {
    .text = {.name = "THE OWLS' EGG",
             .epitaph = "CRACK! 3 BREAK IT. 1 MENDS EACH FLOOR.",
             .entry = "CARRY IT HOME, PAST THE GREAT PLUMB. NEVER THROW IT: PUT IT DOWN WITH "
                      "{DOWN} AND {WHIP}."},
    .rules = {.size_px = {2 * MOVER_HALF_WIDTH_PX, 12},
              .health = 1,
              .worth = WORTH_VITAL,
              .traits = TRAIT_CARRIED,
              .think = think,
              .on_blow = on_blow,
              .on_holder_blow = on_holder_blow,
              .on_touch = on_touch,
              .on_lift = on_lift,
              .on_exit = stay_if_broken},
    .look = {.sprite = SPRITE_OWL_EGG, .poses = {1, 1, 1}, .light_px = 56},
};

static void fly_home(Game *game, Thing *owlet) {
    body_launch(&owlet->body, owlet->facing * OWLET_SPEED / 2, -OWLET_SPEED);
    if (++owlet->timer == OWLET_TICKS) {
        ai_event(game, owlet, EVENT_VANISH);
        things_remove(&game->things, owlet);
    }
}

DEFINE_KIND(OWLET) = {
    .text = {.name = "OWLET",
             .entry = "HOME AT LAST. THE SOUNDER ITS SHELL, THE MORE IT HEALS YOU."},
    .rules = {.size_px = {8, 8}, .traits = TRAIT_PHASES | TRAIT_FLEETING, .think = fly_home},
    .look = {.sprite = SPRITE_OWLET, .poses = {2}, .frame_ticks = 6, .light_px = 48},
};

static void hatch(Game *game, Thing *egg) {
    const Thing was = *egg;
    things_remove(&game->things, egg);
    game->players[was.holder - 1].held = 0;
    for (int i = 0; i < game->run.player_count; i++) {
        touch_supply(&game->players[i].health, EGG_HEALING - was.phase);
    }
    things_add(&game->things, THING_OWLET, was.body.x, was.body.y); // in the egg's entry, if full
    ai_event(game, &was, EVENT_CHIME);
    tell_party(game, THING_OWLET, false);
}

static bool is_bound_for_its_door(const Game *game) {
    const Itinerary itinerary = chapter_itinerary(game->run.mode, game->run.branch);
    const Chapter last = itinerary.chapters[itinerary.count - 1];
    return last != game->plan.spec.chapter && chapter_spawns(last).door_key == THING_OWL_EGG;
}

// Practice that starts past the last owl has no other way to get it.
static void lay(Game *game) {
    const FloorPlan *plan = &game->plan;
    if (plan->spec.builder == BUILDER_HIDDEN) {
        const int back = 2 * plan->exit_x > plan->width ? -HOARD_TILES_BACK : HOARD_TILES_BACK;
        spots_put(game, THING_OWL_EGG, plan->exit_x + back, plan->exit_y - HOARD_TILES_UP);
    } else if (game->run.practice && game->run_ticks == 0 && is_bound_for_its_door(game)) {
        spots_put(game, THING_OWL_EGG, plan->entrance_x, plan->entrance_y);
    }
}

// The egg hatches on the far side of its door. Until then it still opens that door to the friends
// who follow, and it is not spent if they outvote its holder.
static void on_floor_start(Game *game) {
    if (owls_of(game)->pleased == OWL_COUNT) {
        lay(game);
    }
    for (int i = 0; i < game->run.player_count; i++) {
        Thing *held = things_find(&game->things, game->players[i].held);
        if (!held || held->kind != THING_OWL_EGG) {
            continue;
        }
        if (chapter_spawns(game->plan.spec.chapter).door_key == THING_OWL_EGG) {
            hatch(game, held);
        } else {
            count_down(&held->phase); // a crack knits
        }
    }
}

DEFINE_FEATURE(OWL_EGG) = {.on_floor_start = on_floor_start};
