// The pendulum swings for ever, high enough to crawl under. Where there would be no room to get
// by, it removes itself before it is seen.
#include "content/define.h"
#include "game/sim/things/trap.h"

#define SWING_TICKS 128 // there and back
#define REACH_PX 22
#define DROP_PX 31
#define RISE_PX 14
#define ROOM_TILES 3

typedef struct {
    bool swinging; // until then, its body is at the pivot
    uint8_t tick;  // of the swing
} Pendulum;
KIND_STATE(Pendulum, pendulum_of);

// Where the blade is, from the pivot. Two parabolas stand in for a sine.
static int blade_x_px(int tick) {
    const int half = SWING_TICKS / 2;
    const int t = tick % half;
    return (tick < half ? 4 : -4) * REACH_PX * t * (half - t) / (half * half);
}

static int blade_y_px(int tick) {
    const int x = blade_x_px(tick);
    return DROP_PX - RISE_PX * x * x / (REACH_PX * REACH_PX);
}

// The body must be at the pivot.
static bool can_hang(const Game *game, const Thing *blade) {
    const Fixed above = body_box(&blade->body).top - FIXED(1);
    return (tilemap_layers_at_point(&game->terrain.map, blade->body.x, above) & TILE_SUPPORT) &&
           (pendulum_of(blade)->swinging ||
            trap_clearance(game, blade, 0, 1, ROOM_TILES) == ROOM_TILES);
}

static void think(Game *game, Thing *blade) {
    Pendulum *pendulum = pendulum_of(blade);
    Body *body = &blade->body;
    if (pendulum->swinging) {
        body->x -= FIXED(blade_x_px(pendulum->tick));
        body->y -= FIXED(blade_y_px(pendulum->tick));
    }
    // The chain is drawn from `home`, which sleep forgets.
    blade->home_x = (uint16_t)tile_containing(body->x);
    blade->home_y = (uint16_t)tile_containing(body_middle_y(body));
    if (!can_hang(game, blade)) {
        things_remove(&game->things, blade);
        return;
    }
    pendulum->swinging = true;
    pendulum->tick = (uint8_t)((pendulum->tick + 1) % SWING_TICKS);
    body->x += FIXED(blade_x_px(pendulum->tick));
    body->y += FIXED(blade_y_px(pendulum->tick));
    if (pendulum->tick % 2 == 0 && ai_in_sight(game, blade)) {
        if (pendulum->tick % (SWING_TICKS / 2) == 0) {
            ai_event(game, blade, EVENT_WHOOSH);
        }
        trap_strike(game, blade, body_box(body));
    }
}

DEFINE_KIND(PENDULUM) = {
    .text = {.name = "PENDULUM",
             .epitaph = "TRIMMED BY A PENDULUM",
             .entry = "NEVER STOPS, AND NEVER REACHES THE FLOOR."},
    .rules = {.size_px = {14, 8},
              .damage = 1,
              .traits = TRAIT_FIXED | TRAIT_HOSTILE,
              .think = think},
    .spawns = {.where = SPAWN_UNDER_ROOF, .weight = 30, .chapters = IN(CATACOMBS)},
    .look = {.sprite = SPRITE_PENDULUM, .tether = SPRITE_PENDULUM_LINK},
};
