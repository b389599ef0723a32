#include "content/npcs/owl.h"

#include "game/chapter.h"
#include "game/sim/floor/exits.h"
#include "game/sim/floor/spots.h"
#include "game/sim/player/explorer.h"
#include "game/sim/things/ai_senses.h"

#define FIRST_SPOT_SALT 32

typedef struct {
    uint16_t vigil_ticks;
} Owl;
KIND_STATE(Owl, owl_of);

// How many of the run's chapters before this one have a shrine.
static int place_in_chain(const Game *game, Chapter chapter) {
    const Itinerary itinerary = chapter_itinerary(RUN_CAMPAIGN, game->run.branch);
    int place = 0;
    for (int i = 0; i < itinerary.count && itinerary.chapters[i] != chapter; i++) {
        place += chapter_spawns(itinerary.chapters[i]).shrine != THING_NONE;
    }
    return place;
}

static bool is_last_floor_of_chapter(const Game *game) {
    FloorId next = run_floor(&game->run);
    next.number++;
    return next.number > run_floor_count(&game->run) ||
           floor_spec(next).chapter != game->plan.spec.chapter;
}

ThingKind owl_of_floor(const Game *game) {
    const Chapter chapter = game->plan.spec.chapter;
    const ThingKind shrine = chapter_spawns(chapter).shrine;
    const int place = owls_of(game)->pleased;
    if (game->run.mode != RUN_CAMPAIGN || shrine == THING_NONE || place >= OWL_COUNT ||
        place != place_in_chain(game, chapter)) {
        return THING_NONE;
    }
    // The last owl's treasury takes the place of the next floor, which must be of the same chapter.
    return place == OWL_COUNT - 1 && is_last_floor_of_chapter(game) ? THING_NONE : shrine;
}

// Practice takes up the chain where it starts. An owl that can be carried may have come along from
// the floor above.
static void settle(Game *game) {
    if (game->run.mode == RUN_CAMPAIGN && game->run.practice && game->run_ticks == 0) {
        owls_of(game)->pleased = (uint8_t)place_in_chain(game, game->plan.spec.chapter);
    }
    const ThingKind owl = owl_of_floor(game);
    if (owl != THING_NONE && !exits_party_holds(game, owl)) {
        spots_settle(game, owl, FIRST_SPOT_SALT + owls_of(game)->pleased);
    }
}

DEFINE_FEATURE(OWLS) = {.on_floor_start = settle};

static void show_words(const Thing *owl, Player *player, int ticks) {
    explorer_show(player, owl->kind, ticks);
    player->reading_reply = owl_is_content(owl);
}

void owl_please(Game *game, Thing *owl) {
    if (owl_is_content(owl)) {
        return;
    }
    owl->phase = OWL_CONTENT;
    game->to_hidden_floor = ++owls_of(game)->pleased == OWL_COUNT;
    ai_event(game, owl, EVENT_CHIME);
    for (int i = 0; i < game->run.player_count; i++) {
        show_words(owl, &game->players[i], READING_TICKS);
    }
}

Player *owl_visitor(Game *game, const Thing *owl, bool (*test)(Game *game, const Player *player)) {
    for (int i = 0; i < game->run.player_count; i++) {
        Player *player = &game->players[i];
        if (player->status == PLAYER_ALIVE &&
            box_overlaps(body_box(&player->mover.body), body_box(&owl->body)) &&
            test(game, player)) {
            return player;
        }
    }
    return NULL;
}

bool owl_vigil(Thing *owl, bool kept, int ticks) {
    uint16_t *so_far = &owl_of(owl)->vigil_ticks;
    *so_far = (uint16_t)(kept ? int_min(*so_far + 1, ticks) : 0);
    return *so_far == ticks;
}

bool owl_speak(Game *game, Thing *owl, Player *player) {
    (void)game;
    show_words(owl, player, GLANCE_TICKS);
    return true;
}

bool owl_shrug(Game *game, Thing *owl, Blow *blow) {
    (void)game, (void)owl;
    blow->damage = 0;
    return false;
}
