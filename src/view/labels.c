#include "view/labels.h"

#include "sim/folk/shop.h"
#include "sim/kinds/folk.h"
#include "sim/words.h"
#include "view/markers.h"
#include "view/text.h"

// A price such as 12K or 4.5K, rounded up, since a tag has little room.
static void paint_price(Canvas *canvas, const Game *game, ThingKind kind, int x, int y) {
    const uint32_t price = shop_price(game, kind);
    const uint32_t tenths = price < 10000 ? (price + 99) / 100 : (price + 999) / 1000 * 10;
    Text text = {0};
    text_add_number(&text, tenths / 10);
    if (tenths % 10 != 0) {
        text_add_char(&text, '.');
        text_add_number(&text, tenths % 10);
    }
    text_add_char(&text, 'K');
    const Box tag = box_grown((Box){x, y, x, y + GLYPH_HEIGHT_PX}, text_width(text.chars) / 2, 0);
    // A player's number takes its place, and their caption gives the price.
    if (!markers_overlap(game, tag)) {
        text_draw(canvas, text.chars, x, y, ALIGN_CENTRE, TINT_GOLD);
    }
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

void labels_paint(Canvas *canvas, const Scene *scene, const Pane *pane) {
    const Things *things = &scene->game->things;
    for (int i = 0; i < things->end; i++) {
        const Thing *thing = &things->list[i];
        const int x = fixed_floor(thing->body.x);
        const int y = fixed_floor(thing->body.y);
        if (thing->for_sale && !thing->holder && box_contains(pane->window.box, x, y)) {
            paint_price(canvas, scene->game, thing->kind, x,
                        y - 25 - (tag_is_raised(things, thing) ? GLYPH_HEIGHT_PX : 0));
        } else if (thing->kind == THING_STRAY && thing->pose == STRAY_CALLING) {
            text_draw(canvas, "HELP!", x, y - 27, ALIGN_CENTRE, TINT_WHITE);
        } else if (thing->kind == THING_BAILIFF && thing->pose == BAILIFF_GLARING) {
            text_draw(canvas, "THIEF!", x, y - 30, ALIGN_CENTRE, TINT_DANGER);
        }
    }
}

static bool is_at_ware(const Things *things, const Player *player) {
    for (int i = 0; i < things->end; i++) {
        const Thing *thing = &things->list[i];
        if (thing->for_sale && thing->kind == player->reading &&
            box_overlaps(body_box(&thing->body), body_box(&player->mover.body))) {
            return true;
        }
    }
    return false;
}

static void post_caption(Board *board, const Game *game, const Player *player) {
    const ThingKind kind = player->reading;
    const bool replies =
        kind >= THING_OWL_OF_CLAY && kind <= THING_OWL_OF_GOLD && owl_is_content(game, kind);
    Words words;
    words_of_thing(kind, &words);
    Text title = {0};
    Tint tint = TINT_GOLD;
    text_add(&title, words.name);
    if (is_at_ware(&game->things, player)) {
        const uint32_t price = shop_price(game, kind);
        text_add(&title, player->gold >= price ? "   {UP} BUY FOR " : "   YOU NEED ");
        text_add_number(&title, price);
        tint = player->gold >= price ? TINT_GOLD : TINT_DANGER;
    }
    board_post(board, title.chars, tint, replies ? words.epitaph : words.entry, BOARD_STAYS);
}

void labels_post_caption(Board *board) {
    const Game *game = board->scene->game;
    const Player *reader = NULL;
    for (unsigned left = scene_viewers(board->scene, board->pane); left; left &= left - 1) {
        const Player *player = &game->players[__builtin_ctz(left)];
        // There is room for one caption, and a glance at a ware comes before a long read.
        if (player->status == PLAYER_ALIVE && player->reading_ticks > 0 &&
            (!reader || player->reading_ticks < reader->reading_ticks)) {
            reader = player;
        }
    }
    if (reader) {
        board->reader = (int)(reader - game->players);
        post_caption(board, game, reader);
    }
}
