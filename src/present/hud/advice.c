#include "present/hud/advice.h"

#include "game/sim/floor/exits.h"
#include "game/sim/player/ghost.h"
#include "game/sim/player/hands.h"
#include "game/sim/strings.h"
#include "game/sim/things/kind.h"
#include "game/sim/things/wares.h"

#define PUZZLED_TICKS 90 // a player who is still this long may not know what they can do
#define EXIT_NEAR_TILES 2

static void set_heading(Advice *advice, const char *words, Tint tint) {
    bytes_fill(advice->heading.text, 0, advice->heading.length);
    advice->heading.length = 0;
    line_add(&advice->heading, words);
    advice->tint = tint;
}

static void advise_at_ware(Advice *advice, const Game *game, const Player *player,
                           const Thing *ware) {
    const uint32_t price = ware_price(game, ware->kind);
    if (player->gold >= price) {
        line_add_decimal(&advice->action, "{UP} BUY FOR ", price);
    } else {
        line_add_decimal(&advice->action, "YOU NEED ", price - player->gold);
        line_add(&advice->action, " MORE GOLD");
    }
    if (ware->holder) {
        set_heading(advice, "NOT PAID FOR! TAKING IT OUT IS THEFT", TINT_DANGER);
        line_add(&advice->action, "  {DOWN}+{WHIP} PUT BACK");
    }
}

// Returns false if the player is nowhere near an exit, or a boss keeps it shut.
static bool advise_at_exit(Advice *advice, const Game *game, const Player *player, int column) {
    const int tiles = column - mover_column(&player->mover);
    if (column == 0 || game->arena.exit_shut || int_abs(tiles) > EXIT_NEAR_TILES ||
        tile_containing(body_middle_y(&player->mover.body)) != game->plan.exit_y) {
        return false;
    }
    const ThingKind key = exits_missing_key(game, column);
    if (key != THING_NONE) {
        const Strings words = kind_text(key);
        line_add(&advice->action, "IT OPENS ONLY TO ");
        line_add(&advice->action, words.name);
    } else {
        line_add(&advice->action, tiles == 0 ? "{UP} GO IN" : tiles < 0 ? "< EXIT" : "EXIT >");
    }
    return true;
}

static bool shows_a_shop(const Things *things, Box view) {
    for (int i = 0; i < things->end; i++) {
        const Thing *thing = &things->list[i];
        if ((thing->for_sale || thing_has(thing, TRAIT_SELLS)) &&
            box_contains(view, fixed_floor(thing->body.x), fixed_floor(thing->body.y))) {
            return true;
        }
    }
    return false;
}

static bool has_thing_at_feet(const Things *things, const Player *player) {
    const Box reach = hands_reach(player);
    for (int i = 0; i < things->end; i++) {
        const Thing *thing = &things->list[i];
        if (thing_has(thing, TRAIT_CARRIED) && !thing_has(thing, TRAIT_HOSTILE) && !thing->holder &&
            thing->kind != kind_for(JOB_BOMB) && box_overlaps(reach, body_box(&thing->body))) {
            return true;
        }
    }
    return false;
}

// The Lessons that the player could act on now.
static unsigned lessons_at_hand(const Game *game, const Player *player) {
    if (player->held) {
        return LESSON_THROW;
    }
    const bool puzzled = player->idle_ticks >= PUZZLED_TICKS;
    return LESSON_JUMP | LESSON_WHIP |
           (has_thing_at_feet(&game->things, player) ? LESSON_PICK_UP : 0U) |
           (puzzled && player->bombs ? LESSON_BOMB : 0U) |
           (puzzled && player->ropes ? LESSON_ROPE : 0U);
}

static const char *words_for(Lesson lesson) {
    switch (lesson) {
    case LESSON_JUMP:
        return "{JUMP} JUMP";
    case LESSON_WHIP:
        return "{WHIP} WHIP";
    case LESSON_PICK_UP:
        return "{DOWN}+{WHIP} PICK UP";
    case LESSON_THROW:
        return "{WHIP} THROW";
    case LESSON_BOMB:
        return "{BOMB} BOMB";
    default:
        return "{ROPE} ROPE";
    }
}

static bool is_at_entrance(const Game *game, const Player *player) {
    return mover_column(&player->mover) == game->plan.entrance_x &&
           tile_containing(body_middle_y(&player->mover.body)) == game->plan.entrance_y;
}

static const char *lesson_for(const Scene *scene, int index, Box view) {
    const Game *game = scene->game;
    const Player *player = &game->players[index];
    const bool tutorial = game->run.mode == RUN_TUTORIAL;
    const unsigned unlearnt = ~(unsigned)scene->lessons[index];
    if ((tutorial || (unlearnt & LESSON_JUMP)) && is_at_entrance(game, player)) {
        return "{LEFT} {RIGHT} RUN";
    }
    // The tutorial has signs instead.
    unsigned due = tutorial ? 0 : lessons_at_hand(game, player) & unlearnt;
    const Thing *held = scene_thing(scene, player->held);
    const KindRules rules = kind_rules(held ? held->kind : THING_NONE);
    // A whip, a throw, a bomb or a tool could hurt the shopkeeper, and a ware could be picked up.
    if (shows_a_shop(&game->things, view)) {
        due &= LESSON_JUMP | LESSON_ROPE;
    } else if (held && rules.on_use) {
        const bool is_new = player->reading == held->kind && player->reading_ticks > 0;
        return is_new || (due && player->idle_ticks >= PUZZLED_TICKS)
                   ? "{WHIP} USE  {DOWN}+{WHIP} PUT DOWN"
                   : "";
    }
    return due ? words_for(due & -due) : "";
}

// Not inlined, so that its text is off the stack while the advice is drawn.
NO_INLINE static void note_purchase(Advice *advice, ThingKind kind) {
    const Strings words = kind_text(kind);
    set_heading(advice, words.name, TINT_GOLD);
    line_add(&advice->heading, ": NOW YOURS");
}

void advice_for(Advice *advice, const Scene *scene, int player, Box view) {
    const Game *game = scene->game;
    const Player *who = &game->players[player];
    const Recent *recent = &scene->fx->recent[player];
    if (ghost_is_abroad(game, who) && who->idle_ticks >= PUZZLED_TICKS) {
        line_add(&advice->action, "{WHIP} GUST");
    }
    // In Versus, a prompt would hide a rival.
    if (who->status != PLAYER_ALIVE || game->run.mode == RUN_VERSUS) {
        return;
    }
    if (recent->purchase_ticks > 0) {
        note_purchase(advice, recent->bought);
    }
    const Thing *ware = ware_at(game, who);
    if (ware) {
        advise_at_ware(advice, game, who, ware);
    } else if (!advise_at_exit(advice, game, who, game->plan.exit_x) &&
               !advise_at_exit(advice, game, who, game->plan.side_exit_x)) {
        line_add(&advice->action, lesson_for(scene, player, view));
    }
}
