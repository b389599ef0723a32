#include "present/hud/versus_hud.h"

#include "game/app/menus/phrases.h"
#include "game/chapter.h"
#include "game/sim/versus/idol.h"
#include "game/sim/versus/versus.h"
#include "present/actors/explorers.h"
#include "present/ui/widgets.h"

#define BAR_HEIGHT_PX 15 // it lies over the arena's roof
#define CLOCK_PX 48
#define SEAT_PX ((UI_WIDTH - CLOCK_PX) / MAX_PLAYERS)
#define WIN_STEP_PX 4
#define WARNING_TICKS (5 * TICKS_PER_SECOND)
#define GO_TICKS 30
#define RULE_TICKS (4 * TICKS_PER_SECOND)
#define SUDDEN_DEATH_NOTICE_TICKS (2 * TICKS_PER_SECOND)
#define HEADING_Y_PX 26

void line_add_side(Line *line, const Versus *versus, int side) {
    for (int seat = side + 1; seat < versus->setup.seats; seat++) {
        if (versus_side_of(versus, seat) == side) {
            line_add_decimal(line, "TEAM ", (uint32_t)side + 1);
            line_add_decimal(line, "+", (uint32_t)seat + 1);
            return;
        }
    }
    line_add_decimal(line, versus->by_computer >> side & 1 ? "COMPUTER " : "PLAYER ",
                     (uint32_t)side + 1);
}

int versus_hud_draw_wins(Canvas *canvas, const Versus *versus, int side, int x, int y) {
    const int step = WIN_STEP_PX * (versus->setup.rounds_to_win > 4 ? 1 : 2);
    for (int i = 0; i < versus->setup.rounds_to_win; i++, x += step) {
        canvas->tint = i < versus->wins[side] ? TINT_GOLD : TINT(0x5C4C58);
        canvas_fill(canvas, (Box){x, y + 2, x + step * 3 / 4, y + GLYPH_HEIGHT_PX - 1});
    }
    return x;
}

// Under each seat is a line in its side's colour, which fills as that side holds the idol.
static void draw_side_line(Canvas *canvas, const Game *game, int side, int left) {
    const Versus *versus = &game->versus;
    Box line = {left + 2, BAR_HEIGHT_PX - 1, left + SEAT_PX - 2, BAR_HEIGHT_PX};
    canvas->tint = explorer_tints[side];
    canvas_fill(canvas, line);
    if (versus->setup.goal == GOAL_HOLD_IDOL) {
        const int goal = idol_goal_ticks(game);
        line.bottom += 3;
        line.right =
            line.left + (SEAT_PX - 4) * int_min(versus->round.held_ticks[side], goal) / goal;
        canvas_fill(canvas, line);
    }
}

static void draw_seat(Canvas *canvas, const Game *game, int seat) {
    const Player *player = &game->players[seat];
    const int side = versus_side_of(&game->versus, seat);
    const int place = game->run.player_count == 2 ? seat + 1 : seat;
    const int left = place * SEAT_PX + (place >= MAX_PLAYERS / 2) * CLOCK_PX;
    const int y = 3;
    draw_side_line(canvas, game, side, left);
    widget_player_number(canvas, seat, left + 7, y);
    Line health = LINE_ON_STACK;
    Line bombs = LINE_ON_STACK;
    line_add_decimal(&health, "", player->health);
    line_add_decimal(&bombs, "", player->bombs);
    int x = left + 14;
    if (player->status == PLAYER_DEAD) {
        widget_figure(canvas, SPRITE_ICON_SKULL, "OUT", x, y, TINT_MUTED);
    } else {
        x = widget_figure(canvas, SPRITE_ICON_HEART, health.text, x, y,
                          player->health == 1 ? TINT_DANGER : TINT_WHITE);
        widget_figure(canvas, SPRITE_ICON_BOMB, bombs.text, x, y,
                      player->bombs ? TINT_WHITE : TINT_MUTED);
    }
    versus_hud_draw_wins(canvas, &game->versus, side, left + 68, y);
}

void versus_hud_draw(Canvas *canvas, const Scene *scene) {
    const Game *game = scene->game;
    canvas->tint = tint_dithered(TINT_INK, DITHER_FULL * 7 / 8);
    canvas_fill(canvas, (Box){0, 0, UI_WIDTH, BAR_HEIGHT_PX});
    for (int seat = 0; seat < game->run.player_count; seat++) {
        draw_seat(canvas, game, seat);
    }
    const int left = int_max(0, VERSUS_SUDDEN_DEATH_TICKS - (int)game->floor_ticks);
    Line time = LINE_ON_STACK;
    line_add_time(&time, "", (uint32_t)left + TICKS_PER_SECOND - 1);
    text_draw(canvas, time.text, UI_MIDDLE, 3, ALIGN_CENTRE,
              left <= WARNING_TICKS ? TINT_DANGER : TINT_CREAM);
}

static void announce_winner(Canvas *canvas, const Versus *versus) {
    const int side = versus->round.winner;
    Line line = LINE_ON_STACK;
    if (side == NO_SIDE) {
        line_add(&line, "A DRAW");
    } else {
        line_add_side(&line, versus, side);
        line_add(&line, " WINS");
    }
    widget_heading(canvas, line.text, UI_MIDDLE, HEADING_Y_PX,
                   side == NO_SIDE ? TINT_CREAM : explorer_tints[side]);
}

// Small, and over the arena's floor, so that it hides nobody.
static void draw_rule(Canvas *canvas, const Scene *scene) {
    const ChapterRule rule = chapter_rule(scene->game->plan.spec.chapter);
    if (rule.text[0]) {
        canvas->window = canvas_screen(1);
        const Box screen = canvas->window.box;
        canvas->tint = TINT_INK;
        canvas_fill(canvas, (Box){0, screen.bottom - 20, screen.right, screen.bottom});
        sentence_draw(canvas, sentence_of(scene->app, scene_first_local(scene), rule.text),
                      screen.right / 2, screen.bottom - 14, ALIGN_CENTRE, TINT_CREAM);
        canvas->window = canvas_screen(UI_SCALE);
    }
}

void versus_hud_announce(Canvas *canvas, const Scene *scene) {
    const Game *game = scene->game;
    const Versus *versus = &game->versus;
    const int ticks = (int)game->floor_ticks;
    if (versus->round.over_ticks > 0) {
        announce_winner(canvas, versus);
    } else if (ticks <= VERSUS_READY_TICKS) {
        widget_heading(canvas,
                       phrase_strings((Phrase)(PHRASE_LAST_STANDING + versus->setup.goal)).name,
                       UI_MIDDLE, HEADING_Y_PX, TINT_CREAM);
    } else if (ticks <= VERSUS_READY_TICKS + GO_TICKS) {
        widget_heading(canvas, "GO!", UI_MIDDLE, HEADING_Y_PX, TINT_GOLD);
    } else if (versus_is_sudden_death(game) &&
               ticks < VERSUS_SUDDEN_DEATH_TICKS + SUDDEN_DEATH_NOTICE_TICKS) {
        widget_heading(canvas, "THE LAVA RISES", UI_MIDDLE, HEADING_Y_PX, TINT_DANGER);
    }
    if (ticks < RULE_TICKS) {
        draw_rule(canvas, scene);
    }
}
