#include "present/ui/sentence.h"

#include "engine/line.h"

#define BUTTON_MARGIN_PX 1

// A character or a button.
typedef struct {
    unsigned button; // 0 for a character
    int length;      // in the words
} Piece;

static Piece piece_at(const Sentence *sentence, const char *at) {
    static const struct {
        char name[9];
        bool swaps; // with the player's option
        uint16_t button;
    } names[] = {
        {"{WHIP}", true, PAD_B},     {"{BOMB}", true, PAD_X},       {"{W}", true, PAD_B},
        {"{B}", true, PAD_X},        {"{JUMP}", false, PAD_A},      {"{ROPE}", false, PAD_Y},
        {"{WALK}", false, PAD_LB},   {"{UP}", false, PAD_UP},       {"{DOWN}", false, PAD_DOWN},
        {"{LEFT}", false, PAD_LEFT}, {"{RIGHT}", false, PAD_RIGHT}, {"{PAD_A}", false, PAD_A},
        {"{PAD_B}", false, PAD_B},   {"{PAD_X}", false, PAD_X},     {"{PAD_Y}", false, PAD_Y},
        {"{PAD_LB}", false, PAD_LB}, {"{PAD_RB}", false, PAD_RB},   {"{START}", false, PAD_START}};
    for (int i = 0; *at == '{' && i < COUNT_OF(names); i++) {
        if (!string_starts_with(at, names[i].name)) {
            continue;
        }
        Piece piece = {.button = names[i].button};
        while (names[i].name[piece.length]) {
            piece.length++;
        }
        if (names[i].swaps) {
            piece.button = piece.button == PAD_B ? button_for_whip(sentence->app, sentence->player)
                                                 : button_for_bomb(sentence->app, sentence->player);
        }
        return piece;
    }
    return (Piece){.length = 1};
}

static int piece_width(const Sentence *sentence, Piece piece) {
    if (!piece.button) {
        return GLYPH_ADVANCE_PX;
    }
    return button_width(sentence->app, sentence->player, piece.button, "") + 2 * BUTTON_MARGIN_PX;
}

static bool has_more(const Sentence *sentence, const char *at) {
    return *at && at != sentence->end;
}

int sentence_width(Sentence sentence) {
    int width = text_width("");
    for (const char *at = sentence.words; has_more(&sentence, at);) {
        const Piece piece = piece_at(&sentence, at);
        width += piece_width(&sentence, piece);
        at += piece.length;
    }
    return width;
}

int sentence_overhang(Sentence sentence) {
    for (const char *at = sentence.words; has_more(&sentence, at); at++) {
        if (piece_at(&sentence, at).button) {
            return BUTTON_OVERHANG_PX;
        }
    }
    return 0;
}

void sentence_draw(Canvas *canvas, Sentence sentence, int x, int y, Align align, Tint tint) {
    x -= sentence_width(sentence) * (int)align / 2;
    for (const char *at = sentence.words; has_more(&sentence, at);) {
        const Piece piece = piece_at(&sentence, at);
        if (piece.button) {
            button_draw(canvas, sentence.app, sentence.player, piece.button, "",
                        x + BUTTON_MARGIN_PX, y);
        } else {
            text_draw(canvas, (const char[]){*at, 0}, x, y, ALIGN_LEFT, tint);
        }
        x += piece_width(&sentence, piece);
        at += piece.length;
    }
}

Sentence sentence_take_line(Sentence *rest, int width_px) {
    Sentence line = *rest;
    const char *at = rest->words;
    const char *word_end = NULL;
    for (int width = 0; has_more(rest, at);) {
        const Piece piece = piece_at(rest, at);
        width += piece_width(rest, piece);
        if (width > width_px && at != line.words) {
            break;
        }
        at += piece.length;
        if (*at == ' ' || !has_more(rest, at)) {
            word_end = at;
        }
    }
    line.end = rest->words = word_end ? word_end : at;
    while (has_more(rest, rest->words) && *rest->words == ' ') {
        rest->words++;
    }
    return line;
}

int sentence_draw_wrapped(Canvas *canvas, Sentence sentence, Box box, Align align, Tint tint) {
    const int width = box.right - box.left;
    int y = box.top;
    while (has_more(&sentence, sentence.words)) {
        const Sentence line = sentence_take_line(&sentence, width);
        const int overhang = sentence_overhang(line);
        sentence_draw(canvas, line, box.left + width * (int)align / 2, y + overhang, align, tint);
        y += TEXT_LINE_PX + 2 * overhang;
    }
    return y;
}

Box sentence_wrapped_size(Sentence sentence, int width_px) {
    Box size = {0};
    while (has_more(&sentence, sentence.words)) {
        const Sentence line = sentence_take_line(&sentence, width_px);
        size.right = int_max(size.right, sentence_width(line));
        size.bottom += TEXT_LINE_PX + 2 * sentence_overhang(line);
    }
    return size;
}
