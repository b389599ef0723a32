// The sound compiler: recipes and scores in, the cart's sound bank out.
//
//   recipe -> synth -> track -> effect -+-> spectrum -> pack -> stream -> compiled
//   score, figure ----------->  piece --+
//
// docs/sound.md is the manual.
#include "tools/sounds/effect.h"
#include "tools/sounds/piece.h"

#include <locale.h>
#include <stdlib.h>

static bool is_score(const char *path) {
    return g_str_has_suffix(path, ".score");
}

static void compile(char **paths, Compiled *bank) {
    g_autoptr(GPtrArray) recipes = g_ptr_array_new_with_free_func(g_free);
    for (char **path = paths; *path; path++) {
        if (!is_score(*path)) {
            recipe_read_file(*path, recipes);
        }
    }
    for (guint i = 0; i < recipes->len; i++) {
        const Recipe *recipe = recipes->pdata[i];
        if (!recipe->is_instrument) {
            effect_render(recipe, bank);
        }
    }
    for (char **path = paths; *path; path++) {
        if (is_score(*path)) {
            Score *score = score_read(*path, recipes);
            piece_render(score, bank);
            score_free(score);
        }
    }
}

int main(int argc, char **argv) {
    (void)setlocale(LC_CTYPE, "");
    g_autofree char *out = NULL;
    g_autofree char *wav = NULL;
    int quality = PACK_USUAL_QUALITY;
    g_auto(GStrv) paths = NULL;
    const GOptionEntry options[] = {
        {"out", 0, 0, G_OPTION_ARG_FILENAME, &out, "Write sounds.bin and sounds.h here", "FOLDER"},
        {"wav", 0, 0, G_OPTION_ARG_FILENAME, &wav, "Write every sound here as a WAV", "FOLDER"},
        {"quality", 0, 0, G_OPTION_ARG_INT, &quality, "Higher is larger, and loses less", "N"},
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &paths, NULL, "FILE..."},
        {0},
    };
    g_autoptr(GOptionContext) context = g_option_context_new("- compile recipes and scores");
    g_option_context_add_main_entries(context, options, NULL);
    g_autoptr(GError) error = NULL;
    if (!g_option_context_parse(context, &argc, &argv, &error) || !paths || !(out || wav)) {
        g_printerr("sounds: %s\n", error ? error->message : "give files, and --out or --wav");
        return EXIT_FAILURE;
    }
    if (quality < PACK_LEAST_QUALITY || quality > PACK_MOST_QUALITY) {
        g_printerr("sounds: --quality must be from %d to %d\n", PACK_LEAST_QUALITY,
                   PACK_MOST_QUALITY);
        return EXIT_FAILURE;
    }

    Compiled bank = compiled_new(wav, quality);
    compile(paths, &bank);
    if (wav) {
        compiled_report(&bank);
    }
    if (out) {
        compiled_write(&bank, out);
    }
    compiled_free(&bank);
    return EXIT_SUCCESS;
}
