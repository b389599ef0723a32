// The layout of the journal's two parts: a grid of pictures, and beside it the entry under the
// cursor.
#pragma once

#include "game/app/menus/phrases.h"
#include "present/scene.h"

typedef struct {
    ThingKind pictures[MAX_KINDS];
    KindSet found; // by place in `pictures`; the rest are silhouettes
    int count;
    Phrase heading;
    const char *found_label; // comes before how many are
    const char *other_part;  // the name of the part that X goes to
} Album;

// `words` are those of the entry under the cursor.
void album_draw(Canvas *canvas, const Scene *scene, const Album *album, const Strings *words);
