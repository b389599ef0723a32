// The Cuckoo gapes and sucks in. Grubs come out of the nest behind its victim, and then a bad egg.
// It swallows the first thing to arrive: a grub mends it, and anything else chokes it.
#include "content/bosses/cuckoo.h"
#include "content/items/junk.h"
#include "engine/hash.h"
#include "game/sim/player/explorer.h"

#define WIND_SPEED FIXED(1)
#define WIND_REACH FIXED(136) // where morsels come up, which is in sight of anyone in their way
#define WIND_HEIGHT (4 * TILE_SIZE)
#define BEAK_REACH FIXED(20)
#define JUNK_SPEED FIXED(2) // too slow to hurt
#define MORSEL_SPEED FIXED(2)
#define MORSEL_GAP_TICKS 48
#define BURIED_TICKS 28
#define LAST_MORSEL_TICKS 96
#define GRUB_HEALTH 2
#define EGG_DAMAGE 2 // the opening trebles it
#define STRAW_SPEED FIXED(5)
#define STRAW_GAP_TICKS 4

static Box box_ahead(const Thing *cuckoo, Fixed reach, Fixed height) {
    const Fixed x = cuckoo->body.x;
    const Fixed end = x + cuckoo->facing * reach;
    return (Box){int_min(x, end), ARENA_FLOOR_Y - height, int_max(x, end), ARENA_FLOOR_Y};
}

// One at least, and up to one more for each stage. It is the same throughout a gape.
static int grub_count(const Game *game, const Thing *cuckoo) {
    const uint32_t luck = hash_mix(game->plan.seed, game->floor_ticks - cuckoo->timer);
    return 1 + (int)(luck % (game->arena.stage + 1U));
}

static Thing *add_upwind(Game *game, const Thing *cuckoo, ThingKind kind, Fixed height) {
    Thing *thing = things_add(&game->things, kind, cuckoo->body.x + cuckoo->facing * WIND_REACH,
                              ARENA_FLOOR_Y - height);
    if (thing) {
        thing->facing = (int8_t)-cuckoo->facing;
    }
    return thing;
}

static void blow_straw(Game *game, const Thing *cuckoo) {
    const int ticks = (WIND_REACH - BEAK_REACH) / STRAW_SPEED;
    const Fixed height = FIXED(rng_range(&game->rng, 2, fixed_floor(WIND_HEIGHT)));
    const bool room = game->things.count < MAX_THINGS - THINGS_RESERVED;
    Thing *straw = room ? add_upwind(game, cuckoo, THING_STRAW, height) : NULL;
    if (straw) {
        straw->timer = (uint8_t)ticks;
        body_launch(&straw->body, straw->facing * STRAW_SPEED, (height - TILE_SIZE) / ticks);
    }
}

// A hole in the floor is out of the wind.
static void draw_in(Game *game, const Thing *cuckoo) {
    const Box wind = box_ahead(cuckoo, WIND_REACH, WIND_HEIGHT);
    for (int i = 0; i < game->run.player_count; i++) {
        Player *player = &game->players[i];
        if (player->status == PLAYER_ALIVE && player->mover.mode == MOVER_ON_FOOT &&
            !player->carrier && box_overlaps(wind, body_box(&player->mover.body))) {
            body_shift_x(&player->mover.body, &game->terrain, -cuckoo->facing * WIND_SPEED);
        }
    }
    EACH_THING_IN (thing, &game->things, wind) {
        if (thing_is_loose_junk(thing) && thing->body.vx * cuckoo->facing > -JUNK_SPEED) {
            // It is held up too, or it would drop into the first hole.
            const bool low = thing->body.y > ARENA_FLOOR_Y - TILE_SIZE / 2;
            thing_launch(thing, -cuckoo->facing * JUNK_SPEED, low ? -FIXED(1) : thing->body.vy);
        }
    }
}

// It never gets back a stage that it has lost.
static void relish(Game *game, Thing *cuckoo) {
    const Arena *arena = &game->arena;
    const int most = arena->full_health * (BOSS_STAGES - arena->stage) / BOSS_STAGES;
    cuckoo->health = (uint8_t)int_min(cuckoo->health + GRUB_HEALTH, most);
    ai_event(game, cuckoo, EVENT_CHIME);
    boss_end_move(game, cuckoo);
}

// What explodes does so inside it, and harms nothing else.
static void choke(Game *game, Thing *cuckoo, ThingKind morsel) {
    const bool explodes = morsel == THING_BOMB || morsel == THING_POWDER_KEG;
    const Player *feeder = ai_nearest_of_all(game, cuckoo);
    Blow blow = {.damage = morsel == THING_BAD_EGG ? EGG_DAMAGE : 1,
                 .cause = CAUSE_THING + morsel,
                 .pierces = true,
                 .blame = feeder ? explorer_number(game, feeder) : BLAME_NOBODY};
    if (explodes) {
        blow.damage = DAMAGE_BLAST;
        blow.cause = CAUSE_BLAST;
    }
    ai_event(game, cuckoo, explodes ? EVENT_BLAST : EVENT_HISS);
    boss_enter(cuckoo, BOSS_OPEN);
    harm_thing(game, cuckoo, blow);
}

// Returns false if nothing has reached its beak.
static bool swallow(Game *game, Thing *cuckoo) {
    EACH_THING_IN (thing, &game->things,
                   box_ahead(cuckoo, BEAK_REACH, FIXED(cuckoo->body.height_px))) {
        const ThingKind kind = thing->kind;
        if (kind != THING_NEST_GRUB && kind != THING_BAD_EGG && !thing_is_loose_junk(thing)) {
            continue;
        }
        things_remove(&game->things, thing);
        ai_event(game, cuckoo, EVENT_SNAP);
        if (kind == THING_NEST_GRUB) {
            relish(game, cuckoo);
        } else {
            choke(game, cuckoo, kind);
        }
        return true;
    }
    return false;
}

void cuckoo_gape(Game *game, Thing *cuckoo) {
    const int grubs = grub_count(game, cuckoo);
    const int served = cuckoo->timer / MORSEL_GAP_TICKS;
    if (swallow(game, cuckoo)) {
        return;
    }
    if (cuckoo->timer >= grubs * MORSEL_GAP_TICKS + LAST_MORSEL_TICKS) {
        boss_end_move(game, cuckoo);
        return;
    }
    if (cuckoo->timer % MORSEL_GAP_TICKS == 1 && served <= grubs) {
        add_upwind(game, cuckoo, served < grubs ? THING_NEST_GRUB : THING_BAD_EGG, 0);
        ai_event(game, cuckoo, EVENT_WHOOSH);
    }
    if (cuckoo->timer % STRAW_GAP_TICKS == 0) {
        blow_straw(game, cuckoo);
    }
    draw_in(game, cuckoo);
}

static void morsel_think(Game *game, Thing *morsel) {
    const Thing *cuckoo = things_find(&game->things, game->arena.boss);
    if (!cuckoo || !cuckoo_is(cuckoo, BOSS_ATTACKING, CUCKOO_GAPE)) {
        harm_destroy(game, morsel);
    } else if (morsel->timer++ == 0) {
        ai_event(game, morsel, EVENT_RATTLE);
    } else if (morsel->timer >= BURIED_TICKS) {
        morsel->pose = MORSEL_FLYING;
        morsel->body.vx = (int16_t)(morsel->facing * MORSEL_SPEED);
    }
}

static bool morsel_touch(Game *game, Thing *morsel, Player *player) {
    if (morsel->pose == MORSEL_FLYING &&
        box_overlaps(body_box(&morsel->body), harm_player_box(player))) {
        Blow blow = harm_blow_of(morsel);
        blow.from_x = player->mover.body.x; // straight up, and not into the beak
        if (harm_player(game, player, blow)) {
            harm_destroy(game, morsel);
        }
    }
    return true;
}

#define MORSEL (TRAIT_PHASES | TRAIT_ROAMS | TRAIT_FIREPROOF)

DEFINE_KIND(NEST_GRUB) = {
    .text = {.name = "NEST GRUB", .epitaph = "CAME BETWEEN A CHICK AND ITS DINNER"},
    .rules = {.size_px = {10, 8},
              .health = 1,
              .damage = 1,
              .traits = MORSEL,
              .think = morsel_think,
              .on_touch = morsel_touch},
    .look = {.sprite = SPRITE_NEST_GRUB, .poses = {1, 2}, .frame_ticks = 5, .light_px = 16},
};

DEFINE_KIND(BAD_EGG) = {
    .text = {.name = "BAD EGG", .epitaph = "OVERCOME BY A BAD EGG"},
    .rules = {.size_px = {8, 9},
              .health = 1,
              .damage = 1,
              .traits = MORSEL,
              .think = morsel_think,
              .on_touch = morsel_touch},
    .look = {.sprite = SPRITE_BAD_EGG, .poses = {1, 2}, .frame_ticks = 5, .light_px = 16},
};

// It only shows the wind.
DEFINE_KIND(STRAW) = {
    .text = {.name = "STRAW"},
    .rules = {.size_px = {2, 2}, .traits = TRAIT_SHOT | TRAIT_PHASES | TRAIT_FLEETING},
    .look = {.sprite = SPRITE_STRAW, .poses = {2}, .frame_ticks = 4},
};
