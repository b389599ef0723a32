#include "present/ui/key_names.h"

#include "engine/line.h"
#include "ffi/zx.h"
#include "game/app/local.h"

// The console gives keys to its first player only.
static const KeyName console_keys[KEY_NAME_COUNT] = {{"UP"}, {"DOWN"}, {"LEFT"},  {"RIGHT"},  {"Z"},
                                                     {"X"},  {"C"},    {"V"},     {"Q"},      {"E"},
                                                     {"R"},  {"Y"},    {"ENTER"}, {"L SHIFT"}};

static char glyph_for(char character) {
    switch (character) {
    case '<':
        return GLYPH_LESS_THAN;
    case '>':
        return GLYPH_GREATER_THAN;
    case '^':
        return GLYPH_CARET;
    case '_':
        return GLYPH_UNDERSCORE;
    default:
        return character >= ' ' && character <= '~' ? character : '?';
    }
}

static KeyName in_glyphs(const KeyName *name) {
    static const char arrows[] = {'^', '_', '<', '>'};
    KeyName shown = {0};
    for (int i = 0; i < COUNT_OF(arrows); i++) {
        if (string_starts_with(name->chars, console_keys[i].chars) &&
            string_starts_with(console_keys[i].chars, name->chars)) {
            shown.chars[0] = arrows[i];
            return shown;
        }
    }
    for (int i = 0; i < COUNT_OF(shown.chars) - 1 && name->chars[i]; i++) {
        shown.chars[i] = glyph_for(name->chars[i]);
    }
    return shown;
}

KeyName key_name(const App *app, int player, unsigned button) {
    const unsigned locals = local_players(app);
    const int index = __builtin_ctz(button);
    KeyName names[KEY_NAME_COUNT] = {0};
    if (!(locals >> player & 1)) {
        return (KeyName){0};
    }
    if (zx_load(KEY_NAMES_SLOT + (uint32_t)player, names, sizeof names) > 0) {
        return in_glyphs(&names[index]);
    }
    return player == __builtin_ctz(locals) ? in_glyphs(&console_keys[index]) : (KeyName){0};
}
