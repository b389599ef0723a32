// Where a pane's notices go. They stack from its bottom edge, or from its top while the players
// are near the bottom, so that no two overlap and none is put over the action.
#pragma once

#include "present/scene.h"

typedef struct {
    Canvas *canvas;
    const Scene *scene;
    const Pane *pane;
    int middle_x, next_y;
    bool from_top;
    int reader; // whose buttons the next notice shows; at first, the pane's first player
} NoticeStack;

// For a notice that does not run out.
#define NOTICE_STAYS INT16_MAX

// Sets the canvas to the pane's window. Post first what lasts longest, so that little moves.
NoticeStack notice_stack_open(Canvas *canvas, const Scene *scene, const Pane *pane);

// A panel with a title, and any words under it. Both are wrapped, and may have buttons in them as
// sentence.h describes. It fades as its ticks end.
void notice_stack_post(NoticeStack *notices, const char *title, Tint tint, const char *words,
                       int ticks_left);

// One line with no panel, for what stays up while people play.
void notice_stack_note(NoticeStack *notices, const char *words, Tint tint);

// A bar that is `part` parts in `whole` full.
void notice_stack_progress(NoticeStack *notices, int part, int whole);
