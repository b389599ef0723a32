#include "present/hud/labels.h"

#include "game/sim/strings.h"
#include "game/sim/things/kind.h"
#include "game/sim/things/wares.h"
#include "present/hud/markers.h"

// Words over a thing. Most have none.
typedef struct {
    char words[sizeof(Shout){0}.words];
    Tint tint;
    Box box;
} Label;

// A price such as 12K or 4.5K, rounded up, since a tag has little room.
static void add_short_price(Line *line, uint32_t price) {
    const uint32_t tenths = price < 10000 ? (price + 99) / 100 : (price + 999) / 1000 * 10;
    line_add_decimal(line, "", tenths / 10);
    if (tenths % 10 != 0) {
        line_add_decimal(line, ".", tenths % 10);
    }
    line_add_char(line, 'K');
}

// A tag is two tiles wide, so wares that are closer take turns to have theirs raised.
static bool tag_is_raised(const Things *things, const Thing *ware) {
    for (int i = 0; i < things->end && tile_containing(ware->body.x) % 2; i++) {
        const Thing *other = &things->list[i];
        if (other != ware && other->for_sale &&
            box_overlaps(box_grown(body_box(&ware->body), TILE_SIZE, 0), body_box(&other->body))) {
            return true;
        }
    }
    return false;
}

// Returns false if the thing has no label.
static bool find_label(const Game *game, const Thing *thing, Label *label) {
    int raise_px = 0;
    if (thing->for_sale && !thing->holder) {
        *label = (Label){.tint = TINT_GOLD};
        Line tag = {.text = label->words, .capacity = sizeof label->words - 1};
        add_short_price(&tag, ware_price(game, thing->kind));
        raise_px = 25 + (tag_is_raised(&game->things, thing) ? GLYPH_HEIGHT_PX : 0);
    } else if (thing_has(thing, TRAIT_SHOUTS) && thing->pose == kind_shout(thing->kind).pose) {
        const Shout shout = kind_shout(thing->kind);
        *label = (Label){.tint = shout.angry ? TINT_DANGER : TINT_WHITE};
        bytes_copy(label->words, shout.words, sizeof shout.words);
        raise_px = shout.height_px;
    } else {
        return false;
    }
    const int width = text_width(label->words);
    const int left = fixed_floor(thing->body.x) - width / 2;
    const int top = fixed_floor(thing->body.y) - raise_px;
    label->box = (Box){left, top, left + width, top + GLYPH_HEIGHT_PX};
    return true;
}

void labels_draw(Canvas *canvas, const Scene *scene, const Pane *pane) {
    const Game *game = scene->game;
    for (int i = 0; i < game->things.end; i++) {
        const Thing *thing = &game->things.list[i];
        Label label;
        // A tag under a player's number is hidden; that player's caption gives the price.
        if (find_label(game, thing, &label) && box_overlaps(label.box, pane->window.box) &&
            !(thing->for_sale && markers_overlap(game, label.box))) {
            text_draw(canvas, label.words, label.box.left, label.box.top, ALIGN_LEFT, label.tint);
        }
    }
}

bool labels_overlap(const Game *game, Box box) {
    for (int i = 0; i < game->things.end; i++) {
        Label label;
        if (find_label(game, &game->things.list[i], &label) && box_overlaps(label.box, box)) {
            return true;
        }
    }
    return false;
}

static void post_caption(NoticeStack *notices, const Game *game, const Player *player) {
    const ThingKind kind = player->reading;
    const Strings words = kind_text(kind);
    Line title = LINE_ON_STACK;
    line_add(&title, words.name);
    const Thing *ware = ware_at(game, player);
    if (ware && ware->kind == kind) {
        line_add_decimal(&title, ": ", ware_price(game, kind));
        line_add(&title, " GOLD");
    }
    notice_stack_post(notices, title.text, TINT_GOLD,
                      player->reading_reply ? words.epitaph : words.entry, NOTICE_STAYS);
}

void labels_post_caption(NoticeStack *notices) {
    const Game *game = notices->scene->game;
    const Player *reader = NULL;
    for (unsigned left = scene_viewers(notices->scene, notices->pane); left; left &= left - 1) {
        const Player *player = &game->players[__builtin_ctz(left)];
        // There is room for one caption, so the one with least time left is shown.
        if (player->status == PLAYER_ALIVE && player->reading_ticks > 0 &&
            (!reader || player->reading_ticks < reader->reading_ticks)) {
            reader = player;
        }
    }
    if (reader) {
        notices->reader = (int)(reader - game->players);
        post_caption(notices, game, reader);
    }
}
