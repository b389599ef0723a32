#include "content/companions/companion.h"

#include "content/companions/follow.h"
#include "game/sim/things/ai_senses.h"

#define ROLL_CALL_TICKS 32
#define MOST_KNOCK FIXED(2) // under MISSILE_SPEED, so that it is never flung into its own party

static Thing *find(Game *game) {
    const ThingKind kind = companion_kind(game);
    for (int i = 0; i < game->things.end && kind != THING_NONE; i++) {
        if (game->things.list[i].kind == kind) {
            return &game->things.list[i];
        }
    }
    return NULL;
}

// If the pool is full, the next roll call tries again.
static Thing *summon(Game *game, const Body *at) {
    Thing *companion = things_add(&game->things, companion_kind(game), at->x, at->y);
    if (companion) {
        companion->health = (uint8_t)int_max(COMPANION_HEALTH - companion_of(game)->wounds, 1);
    }
    return companion;
}

void companion_adopt(Game *game, int species, const Body *at) {
    Thing *old = find(game);
    if (old) {
        ai_event(game, old, EVENT_VANISH);
        things_remove(&game->things, old);
    }
    *companion_of(game) = (Companion){.species = (uint8_t)species};
    summon(game, at);
}

void companion_forget(Game *game, ThingKind kind) {
    if (kind == companion_kind(game)) {
        *companion_of(game) = (Companion){0};
    }
}

// It is one of the party, so friendly fire decides whether a whip or a stone hurts it.
bool companion_on_blow(Game *game, Thing *companion, Blow *blow) {
    if (blow->player && !blow->pierces && !game->run.friendly_fire) {
        blow->damage = 0;
        return false;
    }
    blow->force = int_min(blow->force, MOST_KNOCK);
    if (companion->kind == companion_kind(game)) {
        const int health = int_max(companion->health - blow->damage, 0);
        companion_of(game)->wounds = (uint8_t)int_max(COMPANION_HEALTH - health, 0);
    }
    return true;
}

void companion_on_end(Game *game, const Thing *was) {
    companion_forget(game, was->kind);
    ai_event(game, was, EVENT_CRY);
}

// It comes along by itself, held or not.
bool companion_on_exit(Game *game, Thing *companion, Player *player) {
    (void)game, (void)companion, (void)player;
    return true;
}

static void call_roll(Game *game) {
    if (companion_kind(game) == THING_NONE || game->floor_ticks % ROLL_CALL_TICKS != 1 ||
        find(game)) {
        return;
    }
    for (int i = 0; i < game->run.player_count; i++) {
        const Player *player = &game->players[i];
        if (player->status == PLAYER_ALIVE && follow_is_safe_at(game, &player->mover.body)) {
            Thing *companion = summon(game, &player->mover.body);
            if (companion) {
                follow_join(game, companion, player);
            }
            return;
        }
    }
}

static void on_floor_start(Game *game) {
    Companion *companion = companion_of(game);
    if (companion_kind(game) != THING_NONE) {
        count_up_byte(&companion->floors);
        count_down(&companion->wounds);
        companion->spent = false;
    }
}

DEFINE_FEATURE(COMPANIONS) = {.on_floor_start = on_floor_start, .on_tick = call_roll};
