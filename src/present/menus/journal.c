// The journal page: the kinds that the local players have met. That comes from their saves, so each
// peer shows its own under the same cursor.
#include "game/app/local.h"
#include "present/menus/album.h"
#include "present/menus/pages.h"

// Players who share a screen share the page. It includes what this run has not yet saved.
NO_INLINE static KindSet kinds_met(const Scene *scene) {
    const bool counted = scene->local_players & ~(unsigned)scene->app->saves.run.uncounted;
    KindSet met = counted ? scene->game->minimap.met : (KindSet){0};
    for (unsigned left = scene->local_players; left; left &= left - 1) {
        SaveFile file;
        local_load(__builtin_ctz(left), &file);
        for (int kind = 1; kind < kind_count; kind++) {
            if (profile_has_met(&file, (ThingKind)kind)) {
                kind_set_add(&met, kind);
            }
        }
    }
    return met;
}

// Not inlined, so that the list of kinds and a save are never on the stack together.
NO_INLINE static void draw_page(Canvas *canvas, const Scene *scene, const KindSet *met) {
    Album album = {.heading = MENU_JOURNAL, .found_label = "MET ", .other_part = "FEATS"};
    album.count = menu_journal_kinds(album.pictures);
    for (int i = 0; i < album.count; i++) {
        if (kind_set_has(met, album.pictures[i])) {
            kind_set_add(&album.found, i);
        }
    }
    const ThingKind kind = album.pictures[scene->app->cursor];
    const Strings words = kind_set_has(met, kind) ? kind_text(kind) : phrase_strings(PHRASE_UNMET);
    album_draw(canvas, scene, &album, &words);
}

void journal_draw(Canvas *canvas, const Scene *scene) {
    const KindSet met = kinds_met(scene);
    draw_page(canvas, scene, &met);
}
