#include "present/menus/party.h"

#include "present/actors/explorers.h"
#include "present/ui/widgets.h"

#define RIGHT_PX (UI_WIDTH - 4)
#define CARD_PX 27
#define PADDING_PX 5
#define BLURB_PX 42
#define PORTRAIT_PX 22
#define GEAR_STEP_PX 13

static int draw_count(Canvas *canvas, Sprite icon, uint32_t count, int x, int y) {
    Line line = LINE_ON_STACK;
    line_add_decimal(&line, "", count);
    return widget_figure(canvas, icon, line.text, x, y, count > 0 ? TINT_WHITE : TINT_MUTED) - 2;
}

static void draw_kit(Canvas *canvas, Kit kit, int x, int y) {
    x = draw_count(canvas, SPRITE_ICON_HEART, kit.health, x, y);
    x = draw_count(canvas, SPRITE_ICON_BOMB, kit.bombs, x, y);
    x = draw_count(canvas, SPRITE_ICON_ROPE, kit.ropes, x, y);
    canvas->tint = TINT_WHITE;
    for (int i = 0; i <= KIT_MAX_WORN; i++) {
        const ThingLook look = kind_look(i < KIT_MAX_WORN ? kit.worn[i] : kit.held);
        if (look.sprite != NO_SPRITE) {
            canvas_centre(canvas, look.sprite, look.frame, x + GEAR_STEP_PX / 2,
                          y + GLYPH_HEIGHT_PX / 2);
            x += GEAR_STEP_PX;
        }
    }
}

static void draw_card(Canvas *canvas, const App *app, int player, int left, int top) {
    const int character = app->characters[player];
    const int x = left + PORTRAIT_PX;
    const Tint tint = explorer_tints[player];
    const Strings words = character_text(character);
    text_draw(canvas, "<", x, top, ALIGN_LEFT, tint);
    text_draw(canvas, words.name, (x + RIGHT_PX - PADDING_PX) / 2, top, ALIGN_CENTRE, tint);
    text_draw(canvas, ">", RIGHT_PX - PADDING_PX, top, ALIGN_RIGHT, tint);
    draw_kit(canvas, character_kit(character), x + 2, top + TEXT_LINE_PX + 1);
    canvas->tint = TINT_WHITE;
    canvas_stand(canvas, character_sprite(character),
                 POSE_IDLE + (app->tick + (uint32_t)player * 11) / 32 % POSE_RUN, left + 10,
                 top + 20, false);
}

void party_draw(Canvas *canvas, const Scene *scene, int left, int top) {
    const App *app = scene->app;
    const bool has_blurb = app->player_count < 3;
    const int cards_end = top + PADDING_PX + app->player_count * CARD_PX;
    widget_panel(canvas,
                 (Box){left, top, RIGHT_PX, cards_end + PADDING_PX + (has_blurb ? BLURB_PX : 0)});
    while (canvas_next_pass(canvas)) {
        for (int i = 0; i < app->player_count; i++) {
            draw_card(canvas, app, i, left + PADDING_PX, top + PADDING_PX + 2 + i * CARD_PX);
        }
    }
    if (has_blurb) {
        const Strings words = character_text(app->characters[scene_first_local(scene)]);
        text_draw_wrapped(canvas, words.entry,
                          (Box){left + 8, cards_end + 4, RIGHT_PX - 4, UI_HEIGHT}, TINT_MUTED);
    }
}
