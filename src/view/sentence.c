#include "view/sentence.h"

#define BUTTON_MARGIN_PX 1

// A character or a button.
typedef struct {
    unsigned button; // 0 for a character
    int length;      // in the words
} Piece;

static Piece piece_at(const Sentence *sentence, const char *at) {
    static const struct {
        char name[8];
        uint16_t button;
    } names[] = {
        {"{WHIP}", PAD_B},      {"{BOMB}", PAD_X}, {"{JUMP}", PAD_A},    {"{ROPE}", PAD_Y},
        {"{WALK}", PAD_LB},     {"{UP}", PAD_UP},  {"{DOWN}", PAD_DOWN}, {"{LEFT}", PAD_LEFT},
        {"{RIGHT}", PAD_RIGHT}, {"{A}", PAD_A},    {"{B}", PAD_B},       {"{X}", PAD_X},
        {"{Y}", PAD_Y},         {"{LB}", PAD_LB},  {"{RB}", PAD_RB},     {"{START}", PAD_START}};
    for (int i = 0; *at == '{' && i < COUNT_OF(names); i++) {
        if (!text_starts_with(at, names[i].name)) {
            continue;
        }
        Piece piece = {.button = names[i].button};
        while (names[i].name[piece.length]) {
            piece.length++;
        }
        if (text_starts_with(at, "{WHIP}")) {
            piece.button = button_for_whip(sentence->app, sentence->player);
        } else if (text_starts_with(at, "{BOMB}")) {
            piece.button = button_for_bomb(sentence->app, sentence->player);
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
