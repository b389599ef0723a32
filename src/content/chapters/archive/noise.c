#include "content/chapters/archive/noise.h"

#define RUNNING_SPEED FIXED_RATIO(3, 2) // just over a walk
#define MUFFLED_REACH (3 * TILE_SIZE)
#define ECHO_POSES 4
#define ECHO_SPACING TILE_SIZE // a noise this near a fresh echo only adds to it

static bool is_reloading(Game *game, const Player *player) {
    const Thing *held = player->tool_ticks ? things_find(&game->things, player->held) : NULL;
    return held && held->kind == THING_BLUNDERBUSS;
}

Loudness noise_of_player(Game *game, const Player *player) {
    const Body *body = &player->mover.body;
    if (player->status != PLAYER_ALIVE) {
        return NOISE_NONE;
    }
    if (is_reloading(game, player)) {
        return NOISE_DIN;
    }
    if (player->whip_ticks > WHIP_SLACK_TICKS && player->whip_ticks <= WHIP_STRIKE_TICKS) {
        return NOISE_LOUD;
    }
    const bool runs = body->grounded && int_abs(body->vx) > RUNNING_SPEED;
    return runs && !worn_gives(player, PERK_LIGHT_FOOTED) ? NOISE_PLAIN : NOISE_NONE;
}

bool noise_is_muffled(Game *game, Fixed x, Fixed y) {
    const Box near = box_grown((Box){x, y, x, y}, MUFFLED_REACH, MUFFLED_REACH);
    EACH_THING_IN (thing, &game->things, near) {
        if (thing->kind == THING_BLOTTER) {
            return true;
        }
    }
    return false;
}

void noise_make(Game *game, const Body *at, Loudness loudness) {
    const Fixed x = at->x;
    const Fixed y = body_middle_y(at);
    EACH_THING_IN (echo, &game->things, box_grown((Box){x, y, x, y}, ECHO_SPACING, ECHO_SPACING)) {
        if (echo->kind == THING_ECHO && echo->timer < NOISE_ECHO_TICKS / 2) {
            echo->phase = (uint8_t)int_max(echo->phase, (int)loudness);
            return;
        }
    }
    if (game->things.count < MAX_THINGS - THINGS_RESERVED / 2) {
        const Fixed half_height = FIXED(kind_rules(THING_ECHO).size_px.height) / 2;
        things_add(&game->things, THING_ECHO, x, y + half_height)->phase = (uint8_t)loudness;
    }
}

void noise_charge(const Game *game, Player *player, int cost) {
    if (noise_is_the_rule(game) && player->status == PLAYER_ALIVE) {
        player->gauge = (uint8_t)int_min(player->gauge + cost, UINT8_MAX);
    }
}

void noise_make_by(Game *game, const Body *at, Loudness loudness, Player *maker, int cost) {
    noise_make(game, at, loudness);
    if (maker && !noise_is_muffled(game, at->x, body_middle_y(at))) {
        noise_charge(game, maker, cost);
    }
}

static Box reach_of(const Body *body, int loudness) {
    const Fixed y = body_middle_y(body);
    return box_grown((Box){body->x, y, body->x, y}, loudness * TILE_SIZE,
                     loudness * TILE_SIZE * 3 / 4);
}

static Noise hear(Game *game, const Thing *listener, const Body *source, int loudness) {
    const Fixed y = body_middle_y(source);
    const bool heard = box_contains(reach_of(source, loudness), listener->body.x,
                                    body_middle_y(&listener->body)) &&
                       (listener->kind == THING_BLOTTER || !noise_is_muffled(game, source->x, y));
    return (Noise){.x = source->x, .y = y, .vx = source->vx, .heard = heard};
}

// The nearer of two noises, of which either may be unheard.
static Noise nearer(const Thing *listener, Noise a, Noise b) {
    const Fixed x = listener->body.x;
    return a.heard && (!b.heard || int_abs(a.x - x) <= int_abs(b.x - x)) ? a : b;
}

Noise noise_listen(Game *game, const Thing *listener) {
    Noise noise = {0};
    if (!ai_is_due(game, listener, 4) || !ai_in_sight(game, listener)) {
        return noise;
    }
    EACH_THING_IN (echo, &game->things, reach_of(&listener->body, NOISE_DIN)) {
        if (echo->kind == THING_ECHO) {
            noise = nearer(listener, noise, hear(game, listener, &echo->body, echo->phase));
        }
    }
    if (noise.heard) {
        return noise;
    }
    for (int i = 0; i < game->run.player_count; i++) {
        const Player *player = &game->players[i];
        const int loudness = (int)noise_of_player(game, player);
        if (loudness != NOISE_NONE) {
            noise = nearer(listener, noise, hear(game, listener, &player->mover.body, loudness));
        }
    }
    return noise;
}

static void fade(Game *game, Thing *echo) {
    if (++echo->timer >= NOISE_ECHO_TICKS) {
        things_remove(&game->things, echo);
    } else {
        echo->pose = (uint8_t)(echo->timer * ECHO_POSES / NOISE_ECHO_TICKS);
    }
}

// `phase` is its Loudness, and `timer` its age. It is the size of the ring that shows it.
DEFINE_KIND(ECHO) = {
    .text = {.name = "ECHO"},
    .rules = {.size_px = {2, 26},
              .traits = TRAIT_FIXED | TRAIT_PHASES | TRAIT_FLEETING,
              .think = fade},
    .look = {.sprite = SPRITE_RING, .poses = {1, 1, 1, 1}},
};
