#include "present/hud/notice_stack.h"

#include "present/hud/ui_fade.h"
#include "present/ui/widgets.h"

#define EDGE_PX 8
#define HUD_PX 38 // supplies and gear, or a boss's bar
#define PADDING_X_PX 9
#define PADDING_Y_PX 6
#define GAP_PX 2
#define BAR_HALF_WIDTH_PX 64
#define BAR_HEIGHT_PX 12
#define BAR_RIM_PX 4

NoticeStack notice_stack_open(Canvas *canvas, const Scene *scene, const Pane *pane) {
    const Box box = pane->window.box;
    const bool from_top = scene->fx->cameras.near_bottom[pane->owner];
    const bool at_foot = pane->window.screen_y + (box.bottom - box.top) * pane->window.scale ==
                         canvas_screen(1).box.bottom;
    const bool busy =
        at_foot && (scene->game->run.player_count > 2 || scene->game->arena.exit_shut);
    canvas->window = pane->window;
    return (NoticeStack){.canvas = canvas,
                         .scene = scene,
                         .pane = pane,
                         .middle_x = (box.left + box.right) / 2,
                         .next_y =
                             from_top ? box.top + HUD_PX : box.bottom - (busy ? HUD_PX : EDGE_PX),
                         .from_top = from_top,
                         .reader = __builtin_ctz(scene_viewers(scene, pane))};
}

static Box take_room(NoticeStack *notices, int half_width, int height) {
    const int top = notices->from_top ? notices->next_y : notices->next_y - height;
    const Box box = {notices->middle_x - half_width, top, notices->middle_x + half_width,
                     top + height};
    notices->next_y += notices->from_top ? height + GAP_PX : -height - GAP_PX;
    ui_fade_to_action(notices->canvas, notices->scene, box);
    return box;
}

void notice_stack_post(NoticeStack *notices, const char *title, Tint tint, const char *words,
                       int ticks_left) {
    Canvas *canvas = notices->canvas;
    const int most_px = VIEW_WIDTH_PX - 2 * (PADDING_X_PX + EDGE_PX);
    const Sentence heading = sentence_of(notices->scene->app, notices->reader, title);
    const Sentence body = sentence_of(notices->scene->app, notices->reader, words);
    const Box heading_size = sentence_wrapped_size(heading, most_px);
    const Box body_size = sentence_wrapped_size(body, most_px);
    const int height = heading_size.bottom + body_size.bottom - (TEXT_LINE_PX - GLYPH_HEIGHT_PX);
    const Box box =
        take_room(notices, int_max(heading_size.right, body_size.right) / 2 + PADDING_X_PX,
                  height + 2 * PADDING_Y_PX);
    canvas->fade = int_max(canvas->fade, DITHER_FULL - ticks_left);
    widget_panel(canvas, box);
    Box lines = {notices->middle_x - most_px / 2, box.top + PADDING_Y_PX,
                 notices->middle_x + most_px / 2, box.bottom};
    lines.top = sentence_draw_wrapped(canvas, heading, lines, ALIGN_CENTRE, tint);
    sentence_draw_wrapped(canvas, body, lines, ALIGN_CENTRE, TINT_CREAM);
    canvas->fade = 0;
}

void notice_stack_note(NoticeStack *notices, const char *words, Tint tint) {
    const Sentence line = sentence_of(notices->scene->app, notices->reader, words);
    const int overhang = sentence_overhang(line);
    const Box box = take_room(notices, sentence_width(line) / 2, GLYPH_HEIGHT_PX + 2 * overhang);
    sentence_draw(notices->canvas, line, notices->middle_x, box.top + overhang, ALIGN_CENTRE, tint);
    notices->canvas->fade = 0;
}

void notice_stack_progress(NoticeStack *notices, int part, int whole) {
    Canvas *canvas = notices->canvas;
    const Box box = take_room(notices, BAR_HALF_WIDTH_PX, BAR_HEIGHT_PX);
    Box bar = box_grown(box, -BAR_RIM_PX, -BAR_RIM_PX);
    bar.right = bar.left + (bar.right - bar.left) * int_min(part, whole) / whole;
    widget_panel(canvas, box);
    canvas->tint = TINT_DANGER;
    canvas_fill(canvas, bar);
    canvas->fade = 0;
}
