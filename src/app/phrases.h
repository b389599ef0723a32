// The words of the screens. Like those of things, they stay in the ROM until they are shown.
#pragma once

#include "sim/words.h"

// A row of a menu. The phrases follow on from the items.
typedef enum {
    ITEM_NONE,
#define ITEM(name, heading, sentence) ITEM_##name,
#define PHRASE(name, heading, sentence) PHRASE_##name,
#include "app/phrases.def"
#undef ITEM
#undef PHRASE
    PHRASE_COUNT
} Phrase;

#define WORDS_OF_PHRASES (WORDS_OF_OMENS + (int)OMEN_KIND_COUNT)

// The heading is the result's `name`, and the sentence its `entry`.
static inline Words phrase_words(Phrase phrase) {
    Words words;
    words_of_cause(WORDS_OF_PHRASES + (int)phrase, &words);
    return words;
}
