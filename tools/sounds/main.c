// The sound compiler: recipes, scores and WAVs in, the cart's sound bank out.
//
//   recipe -> synth -> track -> effect -+-> spectrum -> pack -> stream -> compiled
//   score, figure ----------->  piece --+
//   wav ------------------> recording --+
//
// docs/sound.md is the manual.
#include "tools/sounds/effect.h"
#include "tools/sounds/piece.h"
#include "tools/sounds/recording.h"
#include "tools/sounds/reuse.h"
#include "tools/text/cache.h"
#include "tools/text/name.h"

#include <locale.h>
#include <stdlib.h>

static bool is_score(const char *path) {
    return g_str_has_suffix(path, ".score");
}

static bool is_recording(const char *path) {
    return name_has_suffix(path, ".wav");
}

static GChecksum *key_for(const Compiled *bank, const char *name) {
    GChecksum *key = cache_key_new();
    cache_key_add(key, &bank->quality, sizeof bank->quality);
    cache_key_add(key, name, strlen(name));
    return key;
}

static void add_recipe_to_key(GChecksum *key, const Recipe *recipe) {
    cache_key_add(key, &recipe->level, sizeof *recipe - offsetof(Recipe, level));
}

static void add_file_to_key(GChecksum *key, const char *path) {
    g_autoptr(GError) error = NULL;
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, false, &error);
    if (!file) {
        text_fail((Place){.path = path}, "%s", error->message);
    }
    cache_key_add(key, g_mapped_file_get_contents(file), g_mapped_file_get_length(file));
}

static void compile_effect(const Recipe *recipe, Compiled *bank) {
    g_autoptr(GChecksum) key = key_for(bank, recipe->name);
    add_recipe_to_key(key, recipe);
    compiled_begin(bank, recipe->place, recipe->name, false);
    if (!reuse_add(bank, key, recipe->name)) {
        effect_render(recipe, bank);
        reuse_keep(bank, key);
    }
}

static void compile_score(const char *path, const GPtrArray *recipes, Compiled *bank) {
    Score *score = score_read(path, recipes);
    g_autoptr(GChecksum) key = key_for(bank, path);
    add_file_to_key(key, path);
    for (int i = 0; i < score->voice_count; i++) {
        add_recipe_to_key(key, score->voices[i].instrument);
    }
    compiled_begin(bank, score->place, score->name, true);
    if (!reuse_add(bank, key, score->name)) {
        piece_render(score, bank);
        reuse_keep(bank, key);
    }
    score_free(score);
}

static void compile_recording(const char *path, Compiled *bank) {
    g_autofree char *upper = name_from_path(path);
    if (!upper) {
        text_fail((Place){.path = path}, NAME_RULE);
    }
    g_autofree char *lower = g_ascii_strdown(upper, -1);
    const char *name = g_intern_string(lower);
    const bool is_piece =
        g_regex_match_simple("(^|/)music/", path, G_REGEX_CASELESS | G_REGEX_RAW, 0);
    g_autoptr(GChecksum) key = key_for(bank, path);
    add_file_to_key(key, path);
    compiled_begin(bank, (Place){.path = path}, name, is_piece);
    if (!reuse_add(bank, key, name)) {
        (is_piece ? recording_as_piece : recording_as_effect)(path, name, bank);
        reuse_keep(bank, key);
    }
}

static void compile(char **paths, Compiled *bank) {
    g_autoptr(GPtrArray) recipes = g_ptr_array_new_with_free_func(g_free);
    for (char **path = paths; *path; path++) {
        if (!is_score(*path) && !is_recording(*path)) {
            recipe_read_file(*path, recipes);
        }
    }
    for (guint i = 0; i < recipes->len; i++) {
        if (!((const Recipe *)recipes->pdata[i])->is_instrument) {
            compile_effect(recipes->pdata[i], bank);
        }
    }
    for (char **path = paths; *path; path++) {
        if (is_score(*path)) {
            compile_score(*path, recipes, bank);
        } else if (is_recording(*path)) {
            compile_recording(*path, bank);
        }
    }
}

int main(int argc, char **argv) {
    (void)setlocale(LC_CTYPE, "");
    const char *program = argv[0];
    g_autofree char *cache = NULL;
    g_autofree char *out = NULL;
    g_autofree char *wav = NULL;
    int quality = PACK_USUAL_QUALITY;
    g_auto(GStrv) paths = NULL;
    const GOptionEntry options[] = {
        {"out", 0, 0, G_OPTION_ARG_FILENAME, &out, "Write sounds.bin and sounds.h here", "FOLDER"},
        {"wav", 0, 0, G_OPTION_ARG_FILENAME, &wav, "Write every sound here as a WAV", "FOLDER"},
        {"cache", 0, 0, G_OPTION_ARG_FILENAME, &cache, "Keep finished work here", "FOLDER"},
        {"quality", 0, 0, G_OPTION_ARG_INT, &quality, "Higher is larger, and loses less", "N"},
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &paths, NULL, "FILE..."},
        {0},
    };
    g_autoptr(GOptionContext) context = g_option_context_new("- compile recipes, scores and WAVs");
    g_option_context_add_main_entries(context, options, NULL);
    g_autoptr(GError) error = NULL;
    if (!g_option_context_parse(context, &argc, &argv, &error) || !(out || wav)) {
        g_printerr("sounds: %s\n", error ? error->message : "give --out or --wav");
        return EXIT_FAILURE;
    }
    if (quality < PACK_LEAST_QUALITY || quality > PACK_MOST_QUALITY) {
        g_printerr("sounds: --quality must be from %d to %d\n", PACK_LEAST_QUALITY,
                   PACK_MOST_QUALITY);
        return EXIT_FAILURE;
    }

    if (cache && !wav) {
        cache_open(cache, program);
    }
    Compiled bank = compiled_new(wav, quality);
    compile(paths ? paths : (char *[]){NULL}, &bank);
    if (wav) {
        compiled_report(&bank);
    }
    if (out) {
        compiled_write(&bank, out);
    }
    compiled_free(&bank);
    cache_close();
    return EXIT_SUCCESS;
}
