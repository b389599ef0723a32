#include "present/menus/match.h"

#include "game/app/local.h"
#include "game/app/menus/versus_settings.h"
#include "game/sim/versus/versus.h"
#include "present/actors/explorers.h"
#include "present/hud/versus_hud.h"
#include "present/menus/route.h"
#include "present/menus/rows.h"

#define SEAT_PX 20
#define HALF_WIDTH_PX 150
#define HEADING_PX 36

void match_add_setting(Line *line, const App *app, Phrase row) {
    const int value = versus_settings_value(app, row);
    if (row == MENU_GOAL) {
        line_add(line, phrase_strings((Phrase)(PHRASE_LAST_STANDING + value)).name);
    } else if (row == MENU_TEAMS) {
        line_add(line, value == TEAMS_NONE    ? "NONE"
                       : value == TEAMS_12_34 ? "1+2 AND 3+4"
                                              : "1+3 AND 2+4");
    } else if (row == MENU_LEVEL) {
        line_add(line, value == LEVEL_EASY ? "EASY" : "HARD");
    } else if (row == MENU_CRATES) {
        line_add(line, value == CRATES_NONE       ? "NONE"
                       : value == CRATES_AT_START ? "AT THE START"
                                                  : "ALL ROUND");
    } else if (row == MENU_HAZARDS) {
        line_add(line, value ? "ON" : "OFF");
    } else if (row == MENU_ARENAS && value == NO_CHAPTER) {
        line_add(line, "ALL");
    } else if (row == MENU_ARENAS) {
        line_add_short_name(line, (Chapter)value);
    } else {
        line_add_decimal(line, "", (uint32_t)value);
    }
}

static void draw_standing(Canvas *canvas, const Scene *scene, int seat, int x, int y) {
    const Versus *versus = &scene->game->versus;
    const int side = versus_side_of(versus, seat);
    Line name = LINE_ON_STACK;
    line_add_decimal(&name, versus->by_computer >> seat & 1 ? "COMPUTER " : "PLAYER ",
                     (uint32_t)seat + 1);
    text_draw(canvas, name.text, x - 108, y, ALIGN_LEFT, explorer_tints[side]);
    versus_hud_draw_wins(canvas, versus, side, x - 16, y);
    if (scene->local_players >> seat & 1) {
        Line wins = LINE_ON_STACK;
        line_add_decimal(&wins, "WINS: ", local_matches(seat).won);
        text_draw(canvas, wins.text, x + 130, y, ALIGN_RIGHT, TINT_MUTED);
    }
}

int match_draw_standings(Canvas *canvas, const Scene *scene, int x, int y) {
    const Game *game = scene->game;
    const int champion = versus_champion(&game->versus);
    for (int seat = 0; seat < game->run.player_count; seat++) {
        draw_standing(canvas, scene, seat, x, y + seat * SEAT_PX);
    }
    // After all the words, since each change of texture is a batch.
    canvas->tint = TINT_WHITE;
    for (int seat = 0; seat < game->run.player_count; seat++) {
        const uint32_t pose = champion == NO_SIDE                               ? POSE_IDLE
                              : champion == versus_side_of(&game->versus, seat) ? POSE_LOOK_UP
                                                                                : POSE_FLAT;
        canvas_stand(canvas, explorer_sprite(game, seat), pose, x - 122, y + seat * SEAT_PX + 12,
                     false);
    }
    return y + game->run.player_count * SEAT_PX;
}

void match_draw_result(Canvas *canvas, const Scene *scene) {
    const Versus *versus = &scene->game->versus;
    const int champion = versus_champion(versus);
    const int height = HEADING_PX + versus->setup.seats * SEAT_PX + 6 + rows_height(scene->app);
    const int top = (UI_HEIGHT - height) / 2;
    Line heading = LINE_ON_STACK;
    line_add_side(&heading, versus, champion);
    line_add(&heading, " WINS!");
    widget_dialog(canvas, HALF_WIDTH_PX, top, height);
    widget_heading(canvas, heading.text, UI_MIDDLE, top, explorer_tints[champion]);
    const int y = match_draw_standings(canvas, scene, UI_MIDDLE, top + HEADING_PX);
    rows_draw(canvas, scene->app, UI_MIDDLE, y + 6, 66);
}
