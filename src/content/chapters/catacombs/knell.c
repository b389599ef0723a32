// The knell is a bell that raises one shade at a time, which drifts after people through
// rock. Breaking the bell lays its shade to rest.
#include "content/define.h"
#include "game/sim/things/ai.h"

#define SHADE_TICKS 250
#define SHADE_SPEED FIXED_RATIO(3, 4)
#define LEAD_TICKS 20
#define FORMING_TICKS 20

static const AiCycle cycle = {
    .warn_ticks = 45,
    .strike_ticks = 12,
    .rest_ticks = 150,
    .warn_event = EVENT_ALARM,
};

// Each has a `link` to the other. Sleep cuts that, but it also ends the shade.
static void raise_shade(Game *game, Thing *knell) {
    Thing *shade = ai_spawn_here(game, knell, THING_SHADE);
    if (shade) {
        shade->timer = SHADE_TICKS;
        shade->flash_ticks = FORMING_TICKS;
        shade->link = things_id(&game->things, knell);
        knell->link = things_id(&game->things, shade);
        ai_event(game, knell, EVENT_WHOOSH);
    }
}

static void think(Game *game, Thing *knell) {
    ai_run(game, knell, &cycle);
    if (ai_just_began(knell, AI_STRIKE)) {
        raise_shade(game, knell);
    }
    const Player *player = ai_roost(game, knell) ? ai_spot(game, knell, 6, 5) : NULL;
    if (player && !things_find(&game->things, knell->link)) {
        ai_warn(game, knell, &cycle, player);
    }
}

static void shade_think(Game *game, Thing *shade) {
    const Player *player = ai_nearest(game, shade, SIGHT_X, SIGHT_Y + TILE_SIZE);
    if (!player || count_down(&shade->timer) || !things_find(&game->things, shade->link)) {
        ai_event(game, shade, EVENT_VANISH);
        things_remove(&game->things, shade);
        return;
    }
    ai_face(shade, &player->mover.body);
    shade->pose = int_abs(ai_dx(shade, player)) < 2 * TILE_SIZE ? AI_STRIKE : AI_IDLE;
    ai_steer(shade, ai_dx_ahead(shade, player, LEAD_TICKS), ai_dy(shade, player), SHADE_SPEED);
}

DEFINE_KIND(KNELL) = {
    .text = {.name = "KNELL",
             .epitaph = "BRAINED BY A KNELL",
             .entry = "RINGS UP ONE SHADE AFTER ANOTHER. SILENCE THE BELL."},
    .rules = {.size_px = {12, 13},
              .health = 1,
              .damage = 1,
              .traits = CREATURE | TRAIT_FLIES,
              .think = think},
    .spawns = {.where = SPAWN_UNDER_ROOF, .weight = 30, .chapters = IN(CATACOMBS)},
    .look = {.sprite = SPRITE_KNELL, CREATURE_POSES, .hangs = true},
};

DEFINE_KIND(SHADE) = {
    .text = {.name = "SHADE", .epitaph = "CLAIMED BY A KNELL'S SHADE"},
    .rules = {.size_px = {8, 10},
              .health = 1,
              .damage = 1,
              .traits = CREATURE | TRAIT_PHASES | TRAIT_HEAVY | TRAIT_FLEETING,
              .think = shade_think},
    .look = {.sprite = SPRITE_SHADE, CREATURE_POSES, .light_px = 20},
};
