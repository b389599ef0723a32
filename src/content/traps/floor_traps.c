// The traps that stand on the ground.
#include "content/define.h"
#include "game/sim/things/trap.h"

#define SNARE_WARNING_TICKS 24
#define SNARE_BEAT_TICKS 64
#define SNARE_HOLD_TICKS 70
#define PUFFBALL_SPEED FIXED_RATIO(15, 2) // five tiles up, which is safe to fall back from
#define MINE_BURST_HEIGHT FIXED(8)        // over a crouch
#define MINE_REACH FIXED(36)
#define STEAM_TILES 4
#define STEAM_SPEED FIXED(3)
#define PUFF_SPEED FIXED(4)
#define SAW_SPEED FIXED_RATIO(5, 4)

// While it is set, `timer` counts from when a player came in sight, and keeps the rattle's beat.
static void rattle(Game *game, Thing *snare) {
    if (!ai_nearest(game, snare, SIGHT_X, SIGHT_Y)) {
        snare->timer = 0;
        return;
    }
    if (snare->timer % SNARE_BEAT_TICKS == 1) {
        ai_event(game, snare, EVENT_RATTLE);
    }
    snare->pose = snare->timer % SNARE_BEAT_TICKS < SNARE_WARNING_TICKS ? TRAP_WARNING : TRAP_SET;
    snare->timer = snare->timer == 2 * SNARE_BEAT_TICKS ? SNARE_BEAT_TICKS : snare->timer;
}

// It bites what is in its jaws at once, but only when it has rattled first. Once sprung it is safe.
static void snare_think(Game *game, Thing *snare) {
    static const TrapCycle cycle = {.warning_ticks = 1,
                                    .strike_ticks = 10,
                                    .spent_ticks = 200,
                                    .warning = EVENT_CLANK,
                                    .strike = EVENT_SNAP,
                                    .mount = TRAP_ON_FLOOR};
    const Box jaws = body_box(&snare->body);
    const bool armed = snare->timer >= SNARE_WARNING_TICKS;
    if (!trap_cycle(game, snare, &cycle, armed ? box_grown(jaws, -FIXED(2), 0) : (Box){0})) {
        return;
    }
    if (trap_fires(snare)) {
        Blow blow = harm_blow_of(snare);
        blow.force = 0;
        blow.stun_ticks = SNARE_HOLD_TICKS;
        harm_area(game, box_grown(jaws, FIXED(2), 0), blow, snare, 0);
    } else if (snare->phase == TRAP_SET) {
        rattle(game, snare);
    }
}

// Sends up whatever is loose in a box. A player's fall is counted from the new height.
static void toss(Game *game, Box area, Fixed speed) {
    for (int i = 0; i < game->run.player_count; i++) {
        Mover *mover = &game->players[i].mover;
        if (game->players[i].status == PLAYER_ALIVE && mover->mode == MOVER_ON_FOOT &&
            box_overlaps(area, body_box(&mover->body))) {
            mover_knock(mover, mover->body.vx, -speed);
        }
    }
    EACH_THING_IN (thing, &game->things, area) {
        if (!thing->holder && !thing->for_sale && thing_has(thing, TRAIT_LIVING | TRAIT_CARRIED) &&
            !thing_has(thing, TRAIT_HEAVY | TRAIT_ANCHORED | TRAIT_FIXED | TRAIT_PHASES)) {
            thing_launch(thing, thing->body.vx, -speed);
            thing->untouched = false;
        }
    }
}

// It swells under a weight, and then throws it at the roof.
static void puffball_think(Game *game, Thing *ball) {
    static const TrapCycle cycle = {.warning_ticks = 20,
                                    .strike_ticks = 12,
                                    .spent_ticks = 90,
                                    .warning = EVENT_HISS,
                                    .strike = EVENT_SPRING,
                                    .mount = TRAP_ON_FLOOR};
    const Box top = box_grown(body_box(&ball->body), FIXED(2), FIXED(2));
    if (trap_cycle(game, ball, &cycle, top) && trap_fires(ball)) {
        toss(game, top, PUFFBALL_SPEED);
    }
}

// It jumps before it bursts, so it spares the ground and anyone who is lying on it.
static void jack_mine_think(Game *game, Thing *mine) {
    static const TrapCycle cycle = {.warning_ticks = 44,
                                    .strike_ticks = 8,
                                    .spent_ticks = 1,
                                    .warning = EVENT_ALARM,
                                    .strike = EVENT_SPRING,
                                    .mount = TRAP_ON_FLOOR};
    if (!trap_cycle(game, mine, &cycle, body_box(&mine->body)) || mine->phase != TRAP_SPENT) {
        return;
    }
    Thing was = *mine;
    was.body.y -= MINE_BURST_HEIGHT;
    const Fixed y = was.body.y;
    things_remove(&game->things, mine);
    events_add(&game->events, EVENT_BLAST, 0, was.body.x, y - TILE_SIZE / 2);
    trap_strike(game, &was,
                (Box){was.body.x - MINE_REACH, y - MINE_REACH, was.body.x + MINE_REACH, y});
}

// The first gasp scalds. The rest of the blow can be ridden.
static void steam_vent_think(Game *game, Thing *vent) {
    static const TrapCycle cycle = {.set_ticks = 90,
                                    .warning_ticks = 36,
                                    .strike_ticks = 80,
                                    .spent_ticks = 30,
                                    .warning = EVENT_RATTLE,
                                    .strike = EVENT_HISS,
                                    .mount = TRAP_ON_FLOOR};
    if (!trap_cycle(game, vent, &cycle, (Box){0}) || vent->phase != TRAP_STRIKING ||
        vent->timer % 4 != 0) {
        return;
    }
    const int tiles = trap_clearance(game, vent, 0, -1, STEAM_TILES);
    Box column = body_box(&vent->body);
    if (trap_fires(vent)) {
        trap_strike(game, vent, box_grown(column, 0, FIXED(4)));
    }
    column.top = column.bottom - tile_start(tiles);
    toss(game, column, STEAM_SPEED);
    shot_fire(game, vent, THING_STEAM, 0, -PUFF_SPEED, tile_start(tiles) / PUFF_SPEED);
}

// It runs its ledge from end to end, and dives under the floor at intervals.
static void saw_think(Game *game, Thing *saw) {
    static const TrapCycle cycle = {.set_ticks = 50,
                                    .warning_ticks = 28,
                                    .strike_ticks = 150,
                                    .spent_ticks = 10,
                                    .warning = EVENT_CHARGE_UP,
                                    .strike = EVENT_WHOOSH,
                                    .mount = TRAP_ON_FLOOR};
    if (!trap_cycle(game, saw, &cycle, (Box){0}) || saw->phase != TRAP_STRIKING) {
        return;
    }
    Body *body = &saw->body;
    const Fixed nose = body->x + saw->facing * (FIXED(body->half_width_px) + SAW_SPEED);
    const TileMap *map = &game->terrain.map;
    if ((tilemap_layers_at_point(map, nose, body->y - FIXED(1)) & TILE_BLOCKING) ||
        !(tilemap_layers_at_point(map, nose, body->y) & (TILE_SOLID | TILE_ONE_WAY))) {
        saw->facing = (int8_t)-saw->facing;
    } else {
        body->x += saw->facing * SAW_SPEED;
    }
    if (saw->timer % 2 == 0) {
        trap_strike(game, saw, body_box(body));
    }
}

// On the ground. The poses of a trap are set, warning, striking and spent.
DEFINE_KIND(SNARE) = {
    .text = {.name = "SNARE",
             .epitaph = "CAUGHT IN A SNARE",
             .entry = "BITES AND HOLDS. JUMP IT, OR WHIP IT SHUT AND WALK OVER."},
    .rules = {.size_px = {12, 6},
              .health = 1,
              .traits = TRAP_TRAITS,
              .damage = 1,
              .think = snare_think,
              .on_blow = trap_on_blow},
    .spawns = {.where = SPAWN_ON_GROUND,
               .weight = 12,
               .chapters = IN(MINES) | IN(GLACIER) | IN(CATACOMBS)},
    .look = {.sprite = SPRITE_SNARE, .poses = {1, 1, 0, 1}},
};

DEFINE_KIND(PUFFBALL) = {
    .text = {.name = "PUFFBALL",
             .entry = "THROWS WHATEVER STOPS ON IT FIVE TILES UP. LIT BOMBS TOO."},
    .rules = {.size_px = {12, 8},
              .health = 1,
              .traits = TRAP_TRAITS,
              .think = puffball_think,
              .on_blow = trap_on_blow},
    .spawns = {.where = SPAWN_ON_GROUND, .weight = 12, .chapters = IN(GROTTOS) | IN(GLACIER)},
    .look = {.sprite = SPRITE_PUFFBALL, .poses = {1, 1, 0, 1}},
};

DEFINE_KIND(JACK_MINE) = {
    .text = {.name = "JACK MINE",
             .epitaph = "SURPRISED BY A JACK MINE",
             .entry = "RINGS, JUMPS, AND BURSTS. RUN ON, OR LIE FLAT."},
    .rules = {.size_px = {10, 5},
              .health = 1,
              .traits = TRAP_TRAITS,
              .damage = 2,
              .think = jack_mine_think,
              .on_blow = trap_on_blow},
    .spawns = {.where = SPAWN_ON_GROUND, .weight = 4, .chapters = IN(GLACIER) | IN(FOUNDRY)},
    .look = {.sprite = SPRITE_JACK_MINE, .poses = {1, 2, 0, 1}, .frame_ticks = 4},
};

DEFINE_KIND(STEAM_VENT) = {
    .text = {.name = "STEAM VENT",
             .epitaph = "SCALDED BY A STEAM VENT",
             .entry = "THE FIRST GASP SCALDS. THE REST IS A FREE RIDE."},
    .rules = {.size_px = {12, 8},
              .health = 1,
              .traits = TRAP_TRAITS,
              .damage = 1,
              .think = steam_vent_think,
              .on_blow = trap_on_blow},
    .spawns = {.where = SPAWN_ON_GROUND, .weight = 12, .chapters = IN(GROTTOS) | IN(FOUNDRY)},
    .look = {.sprite = SPRITE_STEAM_VENT, .poses = {1, 2, 0, 1}, .frame_ticks = 3},
};

DEFINE_KIND(STEAM) = {
    .text = {.name = "STEAM"},
    .rules = {.size_px = {2, 2}, .traits = TRAIT_SHOT | TRAIT_FLIES | TRAIT_FLEETING},
    .look = {.sprite = SPRITE_STEAM, .poses = {2}, .frame_ticks = 4},
};

DEFINE_KIND(SAW) = {
    .text = {.name = "DIVING SAW",
             .epitaph = "HALVED BY A DIVING SAW",
             .entry = "RUNS ITS LEDGE, AND THEN SINKS FOR A SECOND."},
    .rules = {.size_px = {12, 9},
              .health = 1,
              .traits = TRAP_TRAITS,
              .damage = 2,
              .think = saw_think,
              .on_blow = trap_on_blow},
    .spawns = {.where = SPAWN_ON_GROUND, .weight = 3, .chapters = IN(TEMPLE) | IN(FOUNDRY)},
    .look = {.sprite = SPRITE_SAW, .poses = {1, 1, 2}, .frame_ticks = 2},
};
