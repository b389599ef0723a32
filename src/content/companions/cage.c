// A cage in a side room holds a companion, never of the species that the party has. A player's blow
// opens it.
#include "content/companions/companion.h"
#include "engine/hash.h"
#include "game/sim/floor/spots.h"
#include "game/sim/player/explorer.h"
#include "game/sim/things/ai_senses.h"

#define FIRST_FLOOR 2
#define FLOORS_PERCENT 25
#define SPOT_SALT 48
#define SPECIES_COUNT (COMPANION_END - COMPANION_MOLE)
#define CALL_PERIOD_TICKS 240
#define EARSHOT (12 * TILE_SIZE)

enum { CAGE_SHUT, CAGE_BROKEN };

typedef struct {
    uint8_t species; // chosen when it first wakes
} Cage;
KIND_STATE(Cage, cage_of);

static uint8_t choose_species(const Game *game) {
    const uint32_t luck = hash_mix(game->plan.seed, SPOT_SALT + 1) % SPECIES_COUNT;
    const bool has_one = COMPANION_MOLE + luck == companion_of(game)->species;
    return (uint8_t)(COMPANION_MOLE + (luck + has_one) % SPECIES_COUNT);
}

static void free_captive(Game *game, Thing *cage) {
    const Thing was = *cage;
    harm_destroy(game, cage);
    companion_adopt(game, cage_of(&was)->species, &was.body);
    ai_event(game, &was, EVENT_CHIME);
    for (int i = 0; i < game->run.player_count; i++) {
        explorer_show(&game->players[i], companion_kind(game), READING_TICKS);
    }
}

static void think(Game *game, Thing *cage) {
    if (cage_of(cage)->species == COMPANION_NONE) {
        cage_of(cage)->species = choose_species(game);
    }
    cage->pose = (uint8_t)(cage_of(cage)->species - COMPANION_MOLE);
    count_down(&cage->timer);
    if (cage->phase == CAGE_BROKEN) {
        free_captive(game, cage);
    } else if (cage->timer == 0 && ai_nearest(game, cage, EARSHOT, EARSHOT)) {
        cage->timer = CALL_PERIOD_TICKS;
        ai_event(game, cage, EVENT_CRY);
    }
}

// It opens after the blow, which therefore spares the captive.
static bool on_blow(Game *game, Thing *cage, Blow *blow) {
    (void)game;
    if (blow->damage > 0 && harm_blame(blow)) {
        cage->phase = CAGE_BROKEN;
    }
    return false;
}

static bool on_touch(Game *game, Thing *cage, Player *player) {
    explorer_show(player, cage->kind, GLANCE_TICKS);
    player->reading_reply = companion_kind(game) != THING_NONE;
    return true;
}

DEFINE_KIND(CAGE) = {
    .text = {.name = "CAGE",
             .epitaph = "FREE THIS ONE, AND YOURS WILL GO HOME.",
             .entry = "STRIKE THE LOCK, AND ITS CAPTIVE WILL FOLLOW YOU FOR LIFE."},
    .rules = {.size_px = {14, 14},
              .health = 1,
              .worth = 25000,
              .traits = TRAIT_HEAVY,
              .think = think,
              .on_blow = on_blow,
              .on_touch = on_touch},
    .look = {.sprite = SPRITE_CAGE, .poses = {1, 1, 1}, .light_px = 36},
};

static void settle(Game *game) {
    if (game->run.floor >= FIRST_FLOOR &&
        hash_mix(game->plan.seed, SPOT_SALT) % 100 < FLOORS_PERCENT) {
        spots_settle(game, THING_CAGE, SPOT_SALT);
    }
}

DEFINE_FEATURE(CAGES) = {.on_floor_start = settle};
