#include "view/prompts.h"

#include "app/local.h"
#include "sim/thing_kinds.h"
#include "view/widgets.h"

#define PICK_UP_REACH FIXED(14)
#define PUZZLED_TICKS 90 // a player who stands this long may want a way up or down
#define RAISE_PX 36
#define EXIT_RAISE_PX 34
#define DROP_PX 6       // under the feet, where there is no room overhead
#define TOP_EDGE_PX 22  // the HUD's
#define SIDE_EDGE_PX 18 // room for an arrow before the button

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

static const char *name_of(Lesson lesson) {
    switch (lesson) {
    case LESSON_JUMP:
        return "JUMP";
    case LESSON_WHIP:
        return "WHIP";
    case LESSON_PICK_UP:
        return "PICK UP";
    case LESSON_THROW:
        return "THROW";
    case LESSON_BOMB:
        return "BOMB";
    default:
        return "ROPE";
    }
}

static char button_of(Lesson lesson, const App *app, int player) {
    switch (lesson) {
    case LESSON_JUMP:
        return 'A';
    case LESSON_BOMB:
        return widget_bomb_button(app, player);
    case LESSON_ROPE:
        return 'Y';
    default:
        return widget_whip_button(app, player);
    }
}

static void paint_lesson(Canvas *canvas, const App *app, int player, Lesson lesson) {
    const Body *body = &app->game.players[player].mover.body;
    const Box view = canvas->window.box;
    const int width = BUTTON_ADVANCE_PX + text_width(name_of(lesson));
    const int x = int_clamp(fixed_floor(body->x) - width / 2, view.left + SIDE_EDGE_PX,
                            view.right - width - 2);
    const int feet = fixed_floor(body->y);
    const int y = feet - RAISE_PX < view.top + TOP_EDGE_PX ? feet + DROP_PX : feet - RAISE_PX;
    if (lesson == LESSON_PICK_UP) {
        text_draw(canvas, "_+", x, y, ALIGN_RIGHT, TINT_CREAM);
    }
    widget_button(canvas, button_of(lesson, app, player), name_of(lesson), x, y);
}

static bool anyone_is_at_exit(const Game *game) {
    for (int i = 0; i < game->run.player_count; i++) {
        const Body *body = &game->players[i].mover.body;
        if (game->players[i].status == PLAYER_ALIVE &&
            int_abs(tile_containing(body->x) - game->plan.exit_x) <= 1 &&
            tile_containing(body_middle_y(body)) == game->plan.exit_y) {
            return true;
        }
    }
    return false;
}

void prompts_paint(Canvas *canvas, const Scene *scene, const Pane *pane) {
    const App *app = scene->app;
    const Game *game = scene->game;
    if (anyone_is_at_exit(game) && !game->arena.exit_shut) {
        const int bob = (int)(scene->fx->tick / 16 % 2);
        text_draw(canvas, "^ ENTER", game->plan.exit_x * TILE_PX + TILE_PX / 2,
                  game->plan.exit_y * TILE_PX - EXIT_RAISE_PX - bob, ALIGN_CENTRE, TINT_WHITE);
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
