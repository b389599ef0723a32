// The altar itself: a stone face that swallows offerings. It has room for only a few of the common
// ones, so nothing that breeds or rises again can be farmed, and it pays to bring the best.
#include "content/altars/altar.h"
#include "content/companions/companion.h"
#include "game/sim/player/explorer.h"
#include "game/sim/things/ai_senses.h"

#define MOUTH_REACH FIXED(6) // above it
#define CHEW_TICKS 24
#define RAGE_TICKS 90 // in which a blast and the fall that follows count as one wrong
#define PLEA_TICKS 45 // of holding up
#define TOPPLING_SPEED FIXED(1)

#define FAVOUR_BODY 1
#define FAVOUR_GOLD 2
#define FAVOUR_CREATURE 2 // and its full health
#define FAVOUR_MOST_CREATURE 7
#define FAVOUR_IDOL 8
#define FAVOUR_COMPANION 8
#define FAVOUR_APPRENTICE 10
#define FAVOUR_EGG 60
#define TOUGH_HEALTH 3 // the body of such a creature is worth double

enum { POSE_ASLEEP, POSE_AWAKE, POSE_PLEASED, POSE_DOTING, POSE_ANGRY, POSE_CHEWING };

// `timer` counts down its chewing.
typedef struct {
    uint8_t helpings;
    uint8_t plea_ticks;
    uint8_t rage_ticks;
} Glutton;
KIND_STATE(Glutton, glutton_of);

DEFINE_KIND(GLUTTON_FULL) = ALTAR_WORDS(.name = "THE GLUTTON IS FULL",
                                        .epitaph = "IT HAS ROOM ONLY FOR WHAT YOU PRIZE.");
DEFINE_KIND(GLUTTON_DROOLING) = ALTAR_WORDS(.name = "THE GLUTTON DROOLS",
                                            .epitaph = "HOLD {UP} TO SELL THE EGG, AND DEARLY.");

static bool is_full(const Thing *altar) {
    return glutton_of(altar)->helpings >= ALTAR_HELPINGS;
}

// What a thing earns if it is one that the player prizes, or 0.
static int prized_favour(const Game *game, const Thing *thing) {
    switch (thing->kind) {
    case THING_IDOL:
        return FAVOUR_IDOL;
    case THING_STRAY:
        return FAVOUR_APPRENTICE;
    case THING_OWL_EGG:
        return FAVOUR_EGG;
    default:
        return thing->kind == companion_kind(game) ? FAVOUR_COMPANION : 0;
    }
}

// The same, if it is a helping.
static int common_favour(const Thing *thing) {
    if (thing->kind == THING_BODY) {
        const bool tough = kind_rules(remains_of(thing)->of).health >= TOUGH_HEALTH;
        return tough ? 2 * FAVOUR_BODY : FAVOUR_BODY;
    }
    if (thing->stun_ticks > 0 && thing_is_creature(thing)) {
        return int_min(FAVOUR_CREATURE + kind_rules(thing->kind).health, FAVOUR_MOST_CREATURE);
    }
    return 0;
}

static void chew(Game *game, Thing *altar, int favour) {
    altar_credit(game, favour);
    altar->timer = CHEW_TICKS;
    ai_event(game, altar, EVENT_SNAP);
}

// Returns false if it does not want the thing.
static bool swallow(Game *game, Thing *altar, Thing *thing) {
    const int prized = prized_favour(game, thing);
    const int favour = prized || is_full(altar) ? prized : common_favour(thing);
    if (favour == 0) {
        return false;
    }
    if (!prized) {
        glutton_of(altar)->helpings++;
    }
    if (thing->kind == THING_STRAY) {
        altars_of(game)->flags |= ALTAR_TOOK_APPRENTICE;
    }
    companion_forget(game, thing->kind);
    things_remove(&game->things, thing);
    chew(game, altar, favour);
    return true;
}

// What is prized must have been put or thrown there by a player. The egg is taken only from the
// hands, so that it is safe to put down anywhere.
static void snatch(Game *game, Thing *altar) {
    Box mouth = body_box(&altar->body);
    mouth.top -= MOUTH_REACH;
    EACH_THING_IN (thing, &game->things, mouth) {
        const bool offered =
            !prized_favour(game, thing) || (thing->thrower && thing->kind != THING_OWL_EGG);
        if (offered && !thing->holder) {
            swallow(game, altar, thing);
        }
    }
}

// The player offers what they hold, or else gold.
static void hear_plea(Game *game, Thing *altar, Player *player) {
    Thing *held = things_find(&game->things, player->held);
    if (held && swallow(game, altar, held)) {
        return;
    }
    if (is_full(altar) || player->gold < ALTAR_GOLD) {
        explorer_event(game, player, EVENT_EMPTY_HANDED);
        return;
    }
    player->gold -= ALTAR_GOLD;
    glutton_of(altar)->helpings++;
    chew(game, altar, FAVOUR_GOLD);
}

static Player *pleader(Game *game, const Thing *altar) {
    for (int i = 0; i < game->run.player_count; i++) {
        Player *player = &game->players[i];
        if (player->look_ticks < 0 &&
            box_overlaps(body_box(&player->mover.body), body_box(&altar->body))) {
            return player;
        }
    }
    return NULL;
}

static void take_offence(Game *game, Thing *altar) {
    if (glutton_of(altar)->rage_ticks > 0) {
        return;
    }
    glutton_of(altar)->rage_ticks = RAGE_TICKS;
    Altars *altars = altars_of(game);
    altars->grudge = (uint8_t)int_min(altars->grudge + ALTAR_GRUDGE, ALTAR_MOST_GRUDGE);
    ai_event(game, altar, EVENT_ROAR);
    for (int i = 0; i < game->run.player_count; i++) {
        altar_say(&game->players[i], THING_GLUTTON_WRONGED, READING_TICKS);
    }
}

static uint8_t pose_of(const Game *game, const Thing *altar) {
    const int gifts = altars_of(game)->gifts;
    if (altar->timer > CHEW_TICKS / 2) {
        return POSE_CHEWING;
    }
    if (altar_is_angry(game)) {
        return POSE_ANGRY;
    }
    if (gifts > GIFT_GEAR) {
        return gifts > GIFT_STOMACH ? POSE_DOTING : POSE_PLEASED;
    }
    return altar_favour(game) > 0 ? POSE_AWAKE : POSE_ASLEEP;
}

static void think(Game *game, Thing *altar) {
    Glutton *glutton = glutton_of(altar);
    // Whoever digs out its footing passes their blame to it.
    if (altar->blame && altar->body.vy >= TOPPLING_SPEED) {
        chain_blame(altar, BLAME_NOBODY);
        take_offence(game, altar);
    }
    // These come after the blow, which would otherwise kill them.
    if (glutton->rage_ticks == RAGE_TICKS - 1 || glutton->rage_ticks == RAGE_TICKS / 2) {
        teeth_release(game, altar->body.x, body_middle_y(&altar->body));
    }
    count_down(&glutton->rage_ticks);
    if (ai_is_due(game, altar, 2)) {
        snatch(game, altar);
    }
    Player *player = pleader(game, altar);
    glutton->plea_ticks = player ? glutton->plea_ticks + 1 : 0;
    if (player && glutton->plea_ticks == PLEA_TICKS) {
        glutton->plea_ticks = 0;
        hear_plea(game, altar, player);
    }
    count_down(&altar->timer);
    if (altar->timer == 0 && altar_give(game, altar)) {
        altar->timer = CHEW_TICKS;
    }
    altar->pose = pose_of(game, altar);
}

static bool on_blow(Game *game, Thing *altar, Blow *blow) {
    if (harm_blame(blow) &&
        (blow->cause == CAUSE_BLAST || blow->cause == CAUSE_THING + THING_PICK)) {
        take_offence(game, altar);
    }
    return false;
}

static bool on_touch(Game *game, Thing *altar, Player *player) {
    if (player->reading_ticks > GLANCE_TICKS) {
        return true;
    }
    const Thing *held = things_find(&game->things, player->held);
    if (held && held->kind == THING_OWL_EGG) {
        altar_say(player, THING_GLUTTON_DROOLING, GLANCE_TICKS);
    } else if (is_full(altar)) {
        altar_say(player, THING_GLUTTON_FULL, GLANCE_TICKS);
    } else if (altar_mood(game) != THING_NONE) {
        altar_say(player, altar_mood(game), GLANCE_TICKS);
    } else {
        explorer_show(player, altar->kind, GLANCE_TICKS);
    }
    return true;
}

DEFINE_KIND(GLUTTON) = {
    .text = {.name = "THE GLUTTON",
             .entry = "FEED IT THE DEAD, DAZED OR DEAR. HOLD {UP} TO GIVE WHAT YOU CARRY, OR 2000 "
                      "GOLD. NO BOMBS!"},
    .rules = {.size_px = {16, 14},
              .health = 1,
              .worth = 35000,
              .traits = TRAIT_HEAVY | TRAIT_FIREPROOF,
              .think = think,
              .on_blow = on_blow,
              .on_touch = on_touch},
    .look = {.sprite = SPRITE_GLUTTON, .poses = {1, 1, 1, 1, 1, 1}, .light_px = 48},
};
