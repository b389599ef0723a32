#include "tools/sounds/recipe.h"

#define LAYER(field) #field, offsetof(Layer, field)
#define EFFECT(field) #field, offsetof(Recipe, field)

static const Setting layer_settings[] = {
    {LAYER(at), .least = 0, .most = 2000, .count = 1},
    {LAYER(ms), .least = 2, .most = 2000, .count = 1},
    {LAYER(hz), .least = 1, .most = 11000},
    {LAYER(bend), .least = -48, .most = 48, .count = 1},
    {LAYER(bend_ms), .least = 1, .most = 2000, .count = 1},
    {LAYER(vibrato), .least = 0, .most = 24},
    {LAYER(vibrato_hz), .least = 0.1, .most = 200, .count = 1},
    {LAYER(width), .least = 0.05, .most = 0.95},
    {LAYER(fm), .least = 0, .most = 20},
    {LAYER(fm_ratio), .least = 0.1, .most = 20, .count = 1},
    {LAYER(lowpass), .least = 20, .most = 10000},
    {LAYER(bandpass), .least = 20, .most = 10000},
    {LAYER(highpass), .least = 20, .most = 10000},
    {LAYER(q), .least = 0.5, .most = 40, .count = 1},
    {LAYER(drive), .least = 0.1, .most = 20, .count = 1},
    {LAYER(gain), .least = 0, .most = 10},
    {LAYER(attack), .least = 0.5, .most = 2000, .count = 1},
    {LAYER(decay), .least = 1, .most = 10000, .count = 1},
    {LAYER(sustain), .least = 0, .most = 1, .count = 1},
    {LAYER(release), .least = 1, .most = 2000, .count = 1},
    {LAYER(tremolo), .least = 0, .most = 1, .count = 1},
    {LAYER(tremolo_hz), .least = 0.1, .most = 200, .count = 1},
    {LAYER(repeat), .least = 1, .most = 64, .count = 1, .whole = true},
    {LAYER(every), .least = 1, .most = 2000, .count = 1},
    {LAYER(rise), .least = -24, .most = 24, .count = 1},
    {LAYER(fade), .least = 0.1, .most = 2, .count = 1},
    {LAYER(scatter), .least = 0, .most = 1, .count = 1},
    {0},
};

static const Setting effect_settings[] = {
    {EFFECT(level), .least = -50, .most = -6, .count = 1},
    {EFFECT(cave), .least = 0, .most = 1, .count = 1},
    {EFFECT(takes), .least = 1, .most = 8, .count = 1, .whole = true},
    {EFFECT(detune), .least = 0, .most = 12, .count = 1},
    {0},
};

static const char *const wave_names[WAVE_COUNT] = {
    [WAVE_SINE] = "sine",   [WAVE_TRIANGLE] = "triangle", [WAVE_SAW] = "saw",
    [WAVE_PULSE] = "pulse", [WAVE_NOISE] = "noise",
};

typedef struct {
    GPtrArray *recipes;
    Recipe *open; // the one that the next layer joins
} Reader;

const Recipe *recipe_find(const GPtrArray *recipes, const char *name) {
    for (guint i = 0; i < recipes->len; i++) {
        const Recipe *recipe = recipes->pdata[i];
        if (g_str_equal(recipe->name, name)) {
            return recipe;
        }
    }
    return NULL;
}

static void close_recipe(const Recipe *recipe) {
    if (recipe && recipe->layer_count == 0) {
        text_fail(recipe->place, "%s has no layers", recipe->name);
    }
}

static void open_recipe(Reader *reader, const Line *line, bool is_instrument) {
    close_recipe(reader->open);
    const char *name = text_name(line->place, line->words[1]);
    const Recipe *twin = recipe_find(reader->recipes, name);
    if (twin) {
        text_fail(line->place, "%s is already defined at %s:%d", name, twin->place.path,
                  twin->place.number);
    }
    if (is_instrument && line->words[2]) {
        text_fail(line->place, "an instrument takes no settings; the score's voice has them");
    }
    Recipe *recipe = g_new0(Recipe, 1);
    recipe->name = name;
    recipe->place = line->place;
    recipe->is_instrument = is_instrument;
    text_settings(line, 2, effect_settings, recipe);
    g_ptr_array_add(reader->recipes, recipe);
    reader->open = recipe;
}

static Wave parse_wave(const Line *line) {
    for (Wave wave = 0; wave < WAVE_COUNT; wave++) {
        if (g_str_equal(line->words[0], wave_names[wave])) {
            return wave;
        }
    }
    text_fail(line->place,
              "expected effect, instrument, sine, triangle, saw, pulse or noise, but found '%s'",
              line->words[0]);
}

static void add_layer(Recipe *recipe, const Line *line) {
    Layer layer = {.wave = parse_wave(line)};
    if (!recipe) {
        text_fail(line->place, "a layer must follow an effect or instrument line");
    }
    if (recipe->layer_count == RECIPE_MAX_LAYERS) {
        text_fail(line->place, "%s has more than %d layers", recipe->name, RECIPE_MAX_LAYERS);
    }
    text_settings(line, 1, layer_settings, &layer);
    if (!layer.hz.count && layer.wave != WAVE_NOISE) {
        text_fail(line->place, "this wave needs a pitch, such as hz=440");
    }
    if (!layer.ms.count && !recipe->is_instrument) {
        text_fail(line->place, "an effect's layer needs a length, such as ms=100");
    }
    recipe->layers[recipe->layer_count++] = layer;
}

static void read_line(const Line *line, void *context) {
    Reader *reader = context;
    const bool is_instrument = g_str_equal(line->words[0], "instrument");
    if (is_instrument || g_str_equal(line->words[0], "effect")) {
        open_recipe(reader, line, is_instrument);
    } else {
        add_layer(reader->open, line);
    }
}

void recipe_read_file(const char *path, GPtrArray *recipes) {
    Reader reader = {.recipes = recipes};
    text_read(path, read_line, &reader);
    if (!reader.open) {
        text_fail((Place){.path = path}, "there is no effect or instrument in it");
    }
    close_recipe(reader.open);
}
