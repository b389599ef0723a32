// The traps that hang from the roof.
#include "content/define.h"
#include "game/sim/things/trap.h"

#define DROP_TILES 5
#define PUDDLE_TICKS 50
#define BLADE_TICKS 128 // there and back
#define BLADE_REACH_PX 22
#define BLADE_DROP_PX 31
#define BLADE_RISE_PX 14
#define BLADE_ROOM_TILES 3
#define GAZE_REACH (4 * TILE_SIZE)
#define GLARE_TICKS 12 // to reach its mark

// It shivers when something passes below, falls, and grows again.
static void icicle_think(Game *game, Thing *icicle) {
    static const TrapCycle cycle = {.warning_ticks = 24,
                                    .strike_ticks = 120,
                                    .spent_ticks = 120,
                                    .warning = EVENT_CRUMBLE,
                                    .strike = EVENT_SNAP,
                                    .mount = TRAP_ON_ROOF};
    Box below = box_grown(body_box(&icicle->body), FIXED(6), 0);
    if (ai_nearest(game, icicle, SIGHT_X, SIGHT_Y)) {
        below.bottom = below.top + tile_start(trap_clearance(game, icicle, 0, 1, DROP_TILES));
    }
    if (trap_cycle(game, icicle, &cycle, below) && trap_fires(icicle)) {
        shot_fire(game, icicle, THING_FALLING_ICE, 0, FIXED(1), SHOT_TICKS);
    }
}

// It drips to a steady beat, and each drop lies for a moment where it lands.
static void acid_drip_think(Game *game, Thing *drip) {
    static const TrapCycle cycle = {.set_ticks = 70,
                                    .warning_ticks = 40,
                                    .strike_ticks = 10,
                                    .spent_ticks = 30,
                                    .warning = EVENT_CHIRP,
                                    .strike = EVENT_SPIT,
                                    .mount = TRAP_ON_ROOF};
    if (trap_cycle(game, drip, &cycle, (Box){0}) && trap_fires(drip)) {
        shot_fire(game, drip, THING_ACID, 0, 0, SHOT_TICKS);
    }
}

static void leave_puddle(Game *game, const Thing *acid) {
    if ((acid->hits & BODY_HIT_GROUND) &&
        !(tilemap_layers_at_point(&game->terrain.map, acid->body.x, acid->body.y - FIXED(1)) &
          TILE_LIQUID)) {
        ai_spawn(game, acid, THING_ACID_PUDDLE, acid->body.y);
        ai_event(game, acid, EVENT_SIZZLE);
    }
}

static void acid_puddle_think(Game *game, Thing *puddle) {
    if (++puddle->timer >= PUDDLE_TICKS) {
        things_remove(&game->things, puddle);
    } else if (puddle->timer % 4 == 0) {
        trap_strike(game, puddle, body_box(&puddle->body));
    }
}

// Two parabolas stand in for a sine.
static int blade_x_px(int tick) {
    const int half = BLADE_TICKS / 2;
    const int t = tick % half;
    return (tick < half ? 4 : -4) * BLADE_REACH_PX * t * (half - t) / (half * half);
}

static int blade_y_px(int tick) {
    const int x = blade_x_px(tick);
    return BLADE_DROP_PX - BLADE_RISE_PX * x * x / (BLADE_REACH_PX * BLADE_REACH_PX);
}

// Its pivot is found from its place in the swing, since sleep forgets its slot. `phase` is 0
// until it has been let down, which it is only where there is room to get by.
static void pendulum_think(Game *game, Thing *blade) {
    Body *body = &blade->body;
    if (blade->phase) {
        body->x -= FIXED(blade_x_px(blade->timer));
        body->y -= FIXED(blade_y_px(blade->timer));
    }
    blade->home_x = (uint16_t)tile_containing(body->x);
    blade->home_y = (uint16_t)tile_containing(body_middle_y(body));
    const bool cramped =
        !blade->phase && trap_clearance(game, blade, 0, 1, BLADE_ROOM_TILES) < BLADE_ROOM_TILES;
    if (cramped ||
        !(tilemap_layers_at_point(&game->terrain.map, body->x, body_box(body).top - FIXED(1)) &
          TILE_SUPPORT)) {
        things_remove(&game->things, blade);
        return;
    }
    blade->phase = 1;
    blade->timer = (uint8_t)((blade->timer + 1) % BLADE_TICKS);
    body->x += FIXED(blade_x_px(blade->timer));
    body->y += FIXED(blade_y_px(blade->timer));
    if (blade->timer % 2 == 0 && ai_nearest(game, blade, SIGHT_X, SIGHT_Y)) {
        if (blade->timer % (BLADE_TICKS / 2) == 0) {
            ai_event(game, blade, EVENT_WHOOSH);
        }
        trap_strike(game, blade, body_box(body));
    }
}

// While it is open it shoots at the nearest player, if they move. It forgives a fall.
static void watcher_think(Game *game, Thing *eye) {
    static const TrapCycle cycle = {.set_ticks = 130,
                                    .warning_ticks = 45,
                                    .strike_ticks = 70,
                                    .spent_ticks = 20,
                                    .warning = EVENT_CHARGE_UP,
                                    .strike = EVENT_CHIME,
                                    .mount = TRAP_ON_ROOF};
    if (!trap_cycle(game, eye, &cycle, (Box){0}) || eye->phase != TRAP_STRIKING) {
        return;
    }
    const Player *player = ai_nearest(game, eye, GAZE_REACH, SIGHT_Y);
    const Body *body = player ? &player->mover.body : NULL;
    if (body && body->vx != 0 && ai_clear_line(game, &eye->body, body)) {
        shot_fire(game, eye, THING_GLARE, (body->x - eye->body.x) / GLARE_TICKS + body->vx,
                  (body_middle_y(body) - body_middle_y(&eye->body)) / GLARE_TICKS, SHOT_TICKS);
        ai_event(game, eye, EVENT_ZAP);
        eye->phase = TRAP_SPENT;
        eye->timer = 0;
    }
}

// Under the roof.
DEFINE_KIND(ICICLE) = {
    .text = {.name = "ICICLE",
             .entry = "SHIVERS, FALLS, AND GROWS AGAIN. LEAD SOMETHING UNDER IT."},
    .rules = {.size_px = {8, 14},
              .health = 1,
              .traits = TRAP_TRAITS,
              .think = icicle_think,
              .on_blow = trap_on_blow},
    .spawns = {.where = SPAWN_UNDER_ROOF, .weight = 16, .chapters = IN(GLACIER)},
    .look = {.sprite = SPRITE_ICICLE, .poses = {1, 2, 1, 1}, .frame_ticks = 2, .hangs = true},
};

DEFINE_KIND(FALLING_ICE) = {
    .text = {.name = "ICICLE", .epitaph = "PINNED BY AN ICICLE"},
    .rules = {.size_px = {6, 12}, .damage = 1, .traits = SHOT},
    .look = {.sprite = SPRITE_ICICLE},
};

DEFINE_KIND(ACID_DRIP) = {
    .text = {.name = "ACID DRIP", .entry = "KEEPS GOOD TIME. WAIT FOR THE PUDDLE TO DRY."},
    .rules = {.size_px = {8, 8},
              .health = 1,
              .traits = TRAP_TRAITS,
              .think = acid_drip_think,
              .on_blow = trap_on_blow},
    .spawns = {.where = SPAWN_UNDER_ROOF, .weight = 22, .chapters = IN(GROTTOS) | IN(CATACOMBS)},
    .look = {.sprite = SPRITE_ACID_DRIP, .poses = {1, 1, 0, 1}, .hangs = true, .light_px = 16},
};

DEFINE_KIND(ACID) = {
    .text = {.name = "ACID", .epitaph = "DISSOLVED BY ACID"},
    .rules = {.size_px = {4, 6}, .damage = 1, .traits = SHOT, .on_end = leave_puddle},
    .look = {.sprite = SPRITE_ACID},
};

DEFINE_KIND(ACID_PUDDLE) = {
    .text = {.name = "ACID", .epitaph = "PADDLED IN ACID"},
    .rules = {.size_px = {14, 3},
              .damage = 1,
              .traits = TRAIT_HEAVY | TRAIT_FLEETING,
              .think = acid_puddle_think},
    .look = {.sprite = SPRITE_ACID_PUDDLE, .poses = {2}},
};

DEFINE_KIND(PENDULUM) = {
    .text = {.name = "PENDULUM",
             .epitaph = "TRIMMED BY A PENDULUM",
             .entry = "NEVER STOPS, AND NEVER REACHES THE FLOOR."},
    .rules = {.size_px = {14, 8},
              .damage = 1,
              .traits = TRAIT_FIXED | TRAIT_HOSTILE,
              .think = pendulum_think},
    .spawns = {.where = SPAWN_UNDER_ROOF, .weight = 30, .chapters = IN(CATACOMBS)},
    .look = {.sprite = SPRITE_PENDULUM, .tether = SPRITE_PENDULUM_LINK},
};

DEFINE_KIND(WATCHER) = {
    .text = {.name = "WATCHER",
             .entry = "IT SEES ONLY WHAT MOVES. WHEN THE EYE OPENS, STAND STILL."},
    .rules = {.size_px = {12, 12},
              .health = 1,
              .traits = TRAP_TRAITS,
              .think = watcher_think,
              .on_blow = trap_on_blow},
    .spawns = {.where = SPAWN_UNDER_ROOF, .weight = 7, .chapters = IN(TEMPLE) | IN(FOUNDRY)},
    .look = {.sprite = SPRITE_WATCHER, .poses = {1, 1, 1, 1}, .hangs = true},
};

DEFINE_KIND(GLARE) = {
    .text = {.name = "GLARE", .epitaph = "SEEN BY A WATCHER"},
    .rules = {.size_px = {4, 4}, .damage = 1, .traits = SHOT | TRAIT_FLIES},
    .look = {.sprite = SPRITE_SLAG, .light_px = 24},
};
