#include "present/menus/story.h"

#include "game/app/feats/feat.h"
#include "present/menus/rows.h"

// Takes from a set the feat with the greatest score.
static int take_best(FeatSet *feats, const Tale *tale, int (*score)(const Tale *tale, int feat)) {
    int best = __builtin_ctzll(*feats);
    for (FeatSet left = *feats; left; left &= left - 1) {
        if (score(tale, __builtin_ctzll(left)) > score(tale, best)) {
            best = __builtin_ctzll(left);
        }
    }
    *feats &= ~(1ULL << best);
    return best;
}

static int fame(const Tale *tale, int feat) {
    (void)tale;
    return feat_rules(feat).fame;
}

static int earliness(const Tale *tale, int feat) {
    return -tale->feat_floors[feat];
}

static void add_count(Line *line, const char *before, uint32_t count, const char *noun) {
    line_add_decimal(line, before, count);
    line_add(line, noun);
    line_add(line, count == 1 ? "" : "S");
}

void story_draw(Canvas *canvas, const App *app, Box box) {
    const Tale *tale = &app->chronicle.tale;
    FeatSet untold = app->chronicle.done;
    FeatSet told = 0;
    for (int lines = (box.bottom - box.top) / ROW_PX - 1; lines > 0 && untold; lines--) {
        told |= 1ULL << take_best(&untold, tale, fame);
    }
    int y = box.top;
    for (; told; y += ROW_PX) {
        const int feat = take_best(&told, tale, earliness);
        Line floor = LINE_ON_STACK;
        line_add_decimal(&floor, "", tale->feat_floors[feat]);
        text_draw(canvas, floor.text, box.left + 14, y, ALIGN_RIGHT, TINT_GOLD);
        text_draw(canvas, feat_text(feat).epitaph, box.left + 20, y, ALIGN_LEFT, TINT_CREAM);
    }
    Line line = LINE_ON_STACK;
    add_count(&line, "", tale->counts[COUNT_KILLS], " KILL");
    add_count(&line, ", ", tale->counts[COUNT_WOUNDS], " WOUND");
    if (app->game.run.curse_depth > 0) {
        add_count(&line, ", ", app->game.run.curse_depth, " CURSE");
    }
    text_draw(canvas, line.text, box.left + 20, y, ALIGN_LEFT, TINT_MUTED);
}
