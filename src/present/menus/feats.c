// The journal's page of feats. Each says what it takes, whether or not it has been done.
#include "game/app/feats/feat.h"
#include "game/app/local.h"
#include "present/menus/album.h"
#include "present/menus/pages.h"

// Players who share a screen share the page. Opening a menu has saved what this run has done.
NO_INLINE static FeatSet feats_done(const Scene *scene) {
    FeatSet done = 0;
    for (unsigned left = scene->local_players; left; left &= left - 1) {
        SaveFile file;
        local_load(__builtin_ctz(left), &file);
        for (int feat = 0; feat < feat_count; feat++) {
            done |= (FeatSet)profile_has_done(&file, feat) << feat;
        }
    }
    return done;
}

// Not inlined, so that the album and a save are never on the stack together.
NO_INLINE static void draw_page(Canvas *canvas, const Scene *scene, FeatSet done) {
    Album album = {.found = {{done}},
                   .count = feat_count,
                   .heading = MENU_FEATS,
                   .found_label = "DONE ",
                   .other_part = "THINGS MET"};
    for (int feat = 0; feat < feat_count; feat++) {
        album.pictures[feat] = feat_rules(feat).icon;
    }
    const Strings words = feat_text(scene->app->cursor);
    album_draw(canvas, scene, &album, &words);
}

void feats_draw(Canvas *canvas, const Scene *scene) {
    draw_page(canvas, scene, feats_done(scene));
}
