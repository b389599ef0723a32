// Writes the bank of words that sim/words.h describes: words OUT.bin
#include "app/phrases.h"
#include "tools/text/output.h"

#include <glib.h>
#include <stdio.h>

// A literal that left no room for its zero would be accepted in silence, so each is given one more.
#define WORDS(name, epitaph, entry) name "\0", epitaph "\0", entry "\0"

static const Words bank[WORDS_OF_PHRASES + PHRASE_COUNT] = {
    [CAUSE_FALL] = {.epitaph = "FELL TOO FAR"},
    [CAUSE_SPIKES] = {.epitaph = "FELL ON SPIKES"},
    [CAUSE_LAVA] = {.epitaph = "SANK IN LAVA"},
    [CAUSE_FIRE] = {.epitaph = "BURNED TO A CINDER"},
    [CAUSE_CRUSHED] = {.epitaph = "CAUGHT IN A CRUSHER"},
    [CAUSE_BLAST] = {.epitaph = "BLOWN UP"},
    [CAUSE_WHIP] = {.epitaph = "WHIPPED BY A FRIEND"},
    [CAUSE_STOMP] = {.epitaph = "LANDED ON BY A FRIEND"},
    [CAUSE_GAVE_UP] = {.epitaph = "GAVE UP"},
#define KIND(name, rules, looks, words) [CAUSE_THING + THING_##name] = {WORDS words, #name "\0"},
#include "sim/kinds/all.def"
#define OMEN(name, chapters, title, announcement)                                                  \
    [WORDS_OF_OMENS + OMEN_##name] = {WORDS(title, "", announcement), #name "\0"},
#include "sim/omens/omens.def"
#define ITEM(name, heading, text) [WORDS_OF_PHRASES + ITEM_##name] = {WORDS(heading, "", text), ""},
#define PHRASE(name, heading, text)                                                                \
    [WORDS_OF_PHRASES + PHRASE_##name] = {WORDS(heading, "", text), ""},
#include "app/phrases.def"
};

int main(int argc, char **argv) {
    g_autoptr(GError) error = NULL;
    if (argc != 2 || !output_write(argv[1], ".bin", bank, sizeof bank, &error)) {
        fprintf(stderr, "words: %s\n", error ? error->message : "usage: words OUT.bin");
        return 1;
    }
    return 0;
}
