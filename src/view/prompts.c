#include "view/prompts.h"

#include "app/local.h"
#include "sim/thing_kinds.h"
#include "view/widgets.h"

#define PICK_UP_REACH FIXED(14)
#define PUZZLED_TICKS 90 // a player who stands this long may want a way up or down
#define RAISE_PX 36
#define EXIT_RAISE_PX 34
#define DROP_PX 6      // under the feet, where there is no room overhead
#define TOP_EDGE_PX 22 // the HUD's

static bool has_thing_at_feet(const Game *game, const Player *player) {
    const Box reach = box_grown(body_box(&player->mover.body), PICK_UP_REACH, 0);
    for (int i = 0; i < game->things.end; i++) {
        const Thing *thing = &game->things.list[i];
        if (thing_has(thing, TRAIT_CARRIED) && !thing_has(thing, TRAIT_HOSTILE) && !thing->holder &&
            thing->kind != THING_BOMB && box_overlaps(reach, body_box(&thing->body))) {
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
    return LESSON_JUMP | LESSON_WHIP | (has_thing_at_feet(game, player) ? LESSON_PICK_UP : 0U) |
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

static void paint_lesson(Canvas *canvas, const App *app, int player, Lesson lesson) {
    const Body *body = &app->game.players[player].mover.body;
    const Box view = canvas->window.box;
    const Sentence sentence = sentence_of(app, player, words_for(lesson));
    const int width = sentence_width(sentence);
    const int x =
        int_clamp(fixed_floor(body->x) - width / 2, view.left + 2, view.right - width - 2);
    const int feet = fixed_floor(body->y);
    const int y = feet - RAISE_PX < view.top + TOP_EDGE_PX ? feet + DROP_PX : feet - RAISE_PX;
    sentence_draw(canvas, sentence, x, y, ALIGN_LEFT, TINT_CREAM);
}

static bool is_at_exit(const Game *game, const Player *player) {
    const Body *body = &player->mover.body;
    return player->status == PLAYER_ALIVE && !game->arena.exit_shut &&
           int_abs(tile_containing(body->x) - game->plan.exit_x) <= 1 &&
           tile_containing(body_middle_y(body)) == game->plan.exit_y;
}

void prompts_paint(Canvas *canvas, const Scene *scene, const Pane *pane) {
    const App *app = scene->app;
    const Game *game = scene->game;
    for (unsigned left = scene_viewers(scene, pane); left; left &= left - 1) {
        if (is_at_exit(game, &game->players[__builtin_ctz(left)])) {
            const int bob = (int)(scene->fx->tick / 16 % 2);
            sentence_draw(canvas, sentence_of(app, __builtin_ctz(left), "{UP} GO IN"),
                          game->plan.exit_x * TILE_PX + TILE_PX / 2,
                          game->plan.exit_y * TILE_PX - EXIT_RAISE_PX - bob, ALIGN_CENTRE,
                          TINT_WHITE);
            return;
        }
    }
    // The tutorial has signs instead.
    if (app->screen != SCREEN_PLAY || app->stress.running || game->run.mode == RUN_TUTORIAL) {
        return;
    }
    for (unsigned left = scene_viewers(scene, pane); left; left &= left - 1) {
        const int index = __builtin_ctz(left);
        const Player *player = &game->players[index];
        if (player->status != PLAYER_ALIVE) {
            continue;
        }
        const unsigned due = lessons_at_hand(game, player) & ~local_habits(app, index).lessons;
        if (due) {
            // One at a time, since a party's would overlap.
            paint_lesson(canvas, app, index, due & -due);
            return;
        }
    }
}
