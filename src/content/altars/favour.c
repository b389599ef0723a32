// The party's standing with the Glutton, and what comes of it.
#include "content/altars/altar.h"
#include "engine/hash.h"
#include "game/sim/floor/spawn_tables.h"
#include "game/sim/floor/spots.h"
#include "game/sim/player/explorer.h"
#include "game/sim/player/touch.h"
#include "game/sim/things/ai_senses.h"
#include "game/sim/things/sleep.h"

#define FIRST_FLOOR 2
#define FLOORS_PERCENT 50
#define SPOT_SALT 40
#define GIFT_HOP_SPEED FIXED(3)
#define GIFT_SHOWN_TICKS 20 // before it can be collected

DEFINE_KIND(GLUTTON_PECKISH) = ALTAR_WORDS(.name = "THE GLUTTON IS PECKISH",
                                           .epitaph = "FEED IT MORE, FOR BOMBS AND ROPES.");
DEFINE_KIND(GLUTTON_AWAKE) = ALTAR_WORDS(.name = "THE GLUTTON IS AWAKE",
                                         .epitaph = "FEED IT MORE, FOR GEAR THAT YOU LACK.");
DEFINE_KIND(GLUTTON_PLEASED) = ALTAR_WORDS(.name = "THE GLUTTON IS PLEASED",
                                           .epitaph = "FEED IT MORE, FOR HEALTH.");
DEFINE_KIND(GLUTTON_FOND) = ALTAR_WORDS(.name = "THE GLUTTON IS FOND",
                                        .epitaph = "FEED IT MORE, FOR ITS OWN GREAT GIFT.");
DEFINE_KIND(GLUTTON_STOMACH) = ALTAR_WORDS(.name = "YOU HAVE ITS STOMACH",
                                           .epitaph = "HOLD A BODY AND {UP}: A HEART A FLOOR.");
DEFINE_KIND(GLUTTON_WRONGED) = ALTAR_WORDS(.name = "THE GLUTTON IS WRONGED",
                                           .epitaph = "ITS TEETH FOLLOW UNTIL IT IS WELL FED.");

ThingKind altar_mood(const Game *game) {
    if (altar_is_angry(game)) {
        return THING_GLUTTON_WRONGED;
    }
    switch (altars_of(game)->gifts) {
    case GIFT_SUPPLIES:
        return altar_favour(game) > 0 ? THING_GLUTTON_PECKISH : THING_NONE;
    case GIFT_GEAR:
        return THING_GLUTTON_AWAKE;
    case GIFT_HEALTH:
        return THING_GLUTTON_PLEASED;
    case GIFT_STOMACH:
        return THING_GLUTTON_FOND;
    default:
        return THING_GLUTTON_STOMACH;
    }
}

void altar_say(Player *player, ThingKind words, int ticks) {
    explorer_show(player, words, ticks);
    player->reading_reply = true;
}

void altar_credit(Game *game, int favour) {
    Altars *altars = altars_of(game);
    const int amends = int_min(favour, altars->grudge);
    altars->grudge = (uint8_t)(altars->grudge - amends);
    altars->favour = (uint8_t)int_min(altars->favour + favour - amends, UINT8_MAX);
}

// A heart, for one who lacks nothing.
static ThingKind gear_lacked(const Game *game, const Player *player) {
    const uint32_t luck = hash_mix(game->plan.seed, SPOT_SALT + explorer_number(game, player));
    const uint32_t count = spawn_count(game, SPAWN_AS_GEAR);
    for (uint32_t i = 0; i < count; i++) {
        const ThingKind kind = spawn_pick(game, SPAWN_AS_GEAR, luck % count + i);
        if (worn_bit(kind) && !worn_has(player, kind)) {
            return kind;
        }
    }
    return THING_HEART;
}

static void cough_up(Game *game, const Thing *altar, ThingKind kind, int way) {
    Thing *gift = wake_drop(game, kind, altar->body.x, altar->body.y);
    if (gift) {
        thing_launch(gift, way * FIXED_RATIO(1, 4), -GIFT_HOP_SPEED);
        gift->flash_ticks = GIFT_SHOWN_TICKS;
    }
}

static void give_to(Game *game, const Thing *altar, Player *player, int gift) {
    if (gift == GIFT_SUPPLIES) {
        cough_up(game, altar, THING_BOMB_BAG, -1);
        cough_up(game, altar, THING_ROPE_COIL, 1);
    } else if (gift == GIFT_GEAR) {
        cough_up(game, altar, gear_lacked(game, player), 0);
    } else if (gift == GIFT_HEALTH) {
        cough_up(game, altar, THING_HEART, -1);
        cough_up(game, altar, THING_HEART, 1);
    } else if (gift == GIFT_STOMACH) {
        altar_say(player, THING_GLUTTON_STOMACH, READING_TICKS);
    } else {
        cough_up(game, altar, THING_HEART, 0);
    }
}

bool altar_give(Game *game, const Thing *altar) {
    Altars *altars = altars_of(game);
    if (altar_is_angry(game) || altars->favour < altar_favour_for(altars->gifts)) {
        return false;
    }
    for (int i = 0; i < game->run.player_count; i++) {
        if (game->players[i].status == PLAYER_ALIVE) {
            give_to(game, altar, &game->players[i], altars->gifts);
        }
    }
    altars->gifts++;
    ai_event(game, altar, EVENT_CHIME);
    return true;
}

// While there is a grudge every floor has an altar, so that it can be made good.
static void on_floor_start(Game *game) {
    altars_of(game)->flags &= (uint8_t)~ALL_PLAYERS;
    const bool drawn = hash_mix(game->plan.seed, SPOT_SALT) % 100 < FLOORS_PERCENT;
    if (game->run.floor >= FIRST_FLOOR && (drawn || altar_is_angry(game))) {
        spots_settle(game, THING_GLUTTON, SPOT_SALT);
    }
}

static void eat_held_body(Game *game, Player *player) {
    const unsigned bit = explorer_bit(game, player);
    Thing *held = things_find(&game->things, player->held);
    if (held && held->kind == THING_BODY && !(altars_of(game)->flags & bit)) {
        altars_of(game)->flags |= (uint8_t)bit;
        things_remove(&game->things, held);
        touch_supply(&player->health, 1);
        explorer_event(game, player, EVENT_SNAP);
        explorer_event(game, player, EVENT_CHIME);
    }
}

static void haunt(Game *game) {
    for (int i = 0; i < game->run.player_count; i++) {
        Player *player = &game->players[i];
        if (player->status == PLAYER_ALIVE) {
            const Body *body = &player->mover.body;
            teeth_release(game, body->x, int_max(body->y - 4 * TILE_SIZE, TILE_SIZE));
            altar_say(player, THING_GLUTTON_WRONGED, READING_TICKS);
        }
    }
}

static void on_tick(Game *game) {
    if (altar_is_angry(game)) {
        if (game->floor_ticks == TEETH_DUE_TICKS && game->plan.spec.builder < BUILDER_TUTORIAL) {
            haunt(game);
        }
    } else if (altars_of(game)->gifts > GIFT_STOMACH) {
        for (int i = 0; i < game->run.player_count; i++) {
            if (game->players[i].look_ticks == -LOOK_TICKS) {
                eat_held_body(game, &game->players[i]);
            }
        }
    }
}

DEFINE_FEATURE(ALTARS) = {.on_floor_start = on_floor_start, .on_tick = on_tick};
