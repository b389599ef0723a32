#include "tools/floors/branch.h"

static Chapter chapter_called(const char *name) {
    for (Chapter chapter = 0; chapter < (Chapter)chapter_count; chapter++) {
        if (g_ascii_strcasecmp(name, chapter_rows[chapter].name) == 0) {
            return chapter;
        }
    }
    return NO_CHAPTER;
}

static int refuse_name(const char *name) {
    g_autoptr(GString) names = g_string_new(NULL);
    for (int place = 0; place < chapter_count; place++) {
        const Chapter chapter = (Chapter)chapter_order[place];
        if (chapter_is_side(chapter)) {
            g_string_append_printf(names, "%s, ", chapter_rows[chapter].name);
        }
    }
    return bad_usage("--branch takes %sor all, not '%s'", g_string_ascii_down(names)->str, name);
}

// A usual chapter may be named too, which only says that the run must play it.
int branch_read(const char *text, Request *request) {
    if (request->mode != RUN_CAMPAIGN) {
        return bad_usage("only the campaign has branches");
    }
    request->all_branches = g_ascii_strcasecmp(text, "all") == 0;
    if (request->all_branches) {
        return 0;
    }
    if (!text[0]) {
        return refuse_name(text);
    }
    g_auto(GStrv) names = g_strsplit(text, ",", -1);
    for (char **name = names; *name; name++) {
        const Chapter chapter = chapter_called(g_strstrip(*name));
        if (chapter == NO_CHAPTER) {
            return refuse_name(*name);
        }
        request->branch |= (ChapterSet)(chapter_is_side(chapter) << chapter);
    }
    const Itinerary run = chapter_itinerary(RUN_CAMPAIGN, request->branch);
    for (char **name = names; *name; name++) {
        if (!memchr(run.chapters, chapter_called(*name), (size_t)run.count)) {
            return bad_usage("--branch %s: no such run plays %s", text, *name);
        }
    }
    return 0;
}

char *branch_label(Chapter chapter) {
    g_autofree char *name = g_ascii_strdown(chapter_rows[chapter].name, -1);
    return chapter_is_side(chapter) ? g_strconcat(" branch=", name, NULL) : g_strdup("");
}
