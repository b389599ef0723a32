// The room compiler. docs/rooms.md describes the files that it reads.
#include "tools/rooms/census.h"
#include "tools/rooms/fingerprint.h"
#include "tools/rooms/pack.h"
#include "tools/rooms/proof/proof.h"
#include "tools/rooms/proof_list.h"
#include "tools/text/output.h"

#include <locale.h>
#include <stdio.h>

enum { EXIT_FAULT = 1, EXIT_USAGE = 2 };

static int complain(const GError *error) {
    fprintf(stderr, "%s\n", error->message);
    return EXIT_FAULT;
}

// Reads every file, and goes on past a bad one, so that one run shows all the faults.
static int read_designs(char **paths, BlockSource blocks, bool prove, GPtrArray *designs) {
    int status = 0;
    for (; *paths; paths++) {
        g_autoptr(GError) error = NULL;
        Design *design = design_read(*paths, blocks, &error);
        if (design) {
            g_ptr_array_add(designs, design);
        }
        if (!design || (prove && !design_prove(design, &error))) {
            status = complain(error);
        }
    }
    return status;
}

static int write_proofs(const GPtrArray *designs, const char *path) {
    g_autoptr(GKeyFile) list = g_key_file_new();
    for (guint i = 0; i < designs->len; i++) {
        proof_list_add(list, designs->pdata[i]);
    }
    gsize size = 0;
    g_autofree char *text = g_key_file_to_data(list, &size, NULL);
    g_autoptr(GError) error = NULL;
    return output_write(path, ".ini", text, size, &error) ? 0 : complain(error);
}

// A room that may leave blocks out has to be proven first, unless the list has it.
static bool leave_blocks_out(const GPtrArray *designs, const char *proofs, GError **error) {
    g_autoptr(GKeyFile) list = g_key_file_new();
    bool fine = !proofs || g_key_file_load_from_file(list, proofs, G_KEY_FILE_NONE, error);
    for (guint i = 0; fine && i < designs->len; i++) {
        Design *design = designs->pdata[i];
        fine = !design_may_leave_out(design) || proof_list_apply(list, design) ||
               design_prove(design, error);
    }
    return fine;
}

static int write_bank(const GPtrArray *designs, const char *path, const char *proofs) {
    g_autoptr(GError) error = NULL;
    if (!output_check_name(path, ".bin", &error) || !leave_blocks_out(designs, proofs, &error)) {
        return complain(error);
    }
    g_autoptr(GByteArray) bank = pack_designs(designs, &error);
    return bank && output_write(path, ".bin", bank->data, bank->len, &error) ? 0 : complain(error);
}

static int check_blocks_used(const GPtrArray *designs, const char *folder) {
    g_autoptr(GHashTable) used = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < designs->len; i++) {
        const Design *design = designs->pdata[i];
        g_auto(GStrv) families = blocks_named_by(design->sheet);
        for (char **family = families; *family; family++) {
            g_hash_table_add(used, g_strdup(*family));
        }
    }
    g_autoptr(GError) error = NULL;
    return blocks_check_all_used(folder, used, &error) ? 0 : complain(error);
}

static int check_chapters_stocked(const GPtrArray *designs) {
    unsigned stocked = 0;
    for (guint i = 0; i < designs->len; i++) {
        stocked |= ((const Design *)designs->pdata[i])->chapters;
    }
    for (int i = 0; i < CHAPTER_COUNT; i++) {
        if (!(stocked >> i & 1)) {
            const char *name = design_chapter_names[i];
            fprintf(stderr, "%s: this chapter has no rooms; one needs 'chapters: %s'\n", name,
                    name);
            return EXIT_FAULT;
        }
    }
    return 0;
}

static int print_fingerprint(const GPtrArray *designs) {
    g_autofree char *fingerprint = designs_fingerprint(designs);
    printf("rooms=%u fingerprint=%s\n", designs->len, fingerprint);
    return 0;
}

static int print_census(const GPtrArray *designs) {
    g_autoptr(GString) report = g_string_new(NULL);
    const int pairs = census_report(designs, report);
    fputs(report->str, stdout);
    return pairs > 0 ? EXIT_FAULT : 0;
}

int main(int argc, char **argv) {
    setlocale(LC_ALL, "");
    g_autofree char *blocks = NULL;
    g_autofree char *bank = NULL;
    g_autofree char *proofs = NULL;
    gboolean census = false;
    gboolean fingerprint = false;
    gboolean use_all_blocks = false;
    gboolean all_chapters = false;
    const GOptionEntry options[] = {
        {"blocks", 0, 0, G_OPTION_ARG_FILENAME, &blocks,
         "Where the block families are (default " BLOCKS_FOLDER ")", "FOLDER"},
        {"pack", 0, 0, G_OPTION_ARG_FILENAME, &bank, "Write the ROM bank instead", "FILE"},
        {"proofs", 0, 0, G_OPTION_ARG_FILENAME, &proofs,
         "Write which blocks the proofs leave out; with --pack, read that", "FILE.ini"},
        {"census", 0, 0, G_OPTION_ARG_NONE, &census, "Count rooms and find look-alikes instead",
         NULL},
        {"fingerprint", 0, 0, G_OPTION_ARG_NONE, &fingerprint,
         "Print a hash of the rooms and their blocks instead", NULL},
        {"use-all-blocks", 0, 0, G_OPTION_ARG_NONE, &use_all_blocks,
         "Fail if there is a family of blocks that no room names", NULL},
        {"all-chapters", 0, 0, G_OPTION_ARG_NONE, &all_chapters,
         "Fail if there is a chapter that no room names", NULL},
        {0},
    };
    g_autoptr(GOptionContext) context = g_option_context_new("FILE.room...");
    g_option_context_set_summary(context, "Proves that no player can get stuck in the rooms.");
    g_option_context_add_main_entries(context, options, NULL);
    g_autoptr(GError) error = NULL;
    if (!g_option_context_parse(context, &argc, &argv, &error) || argc < 2) {
        fprintf(stderr, "%s; see --help\n", error ? error->message : "no room files given");
        return EXIT_USAGE;
    }
    const char *folder = blocks ? blocks : BLOCKS_FOLDER;
    g_autoptr(GPtrArray) designs = g_ptr_array_new_with_free_func((GDestroyNotify)design_free);
    const bool prove = !bank && !census && !fingerprint;
    g_autoptr(GHashTable) memory = blocks_new_memory();
    int status =
        read_designs(argv + 1, (BlockSource){.folder = folder, .memory = memory}, prove, designs);
    if (status == 0 && use_all_blocks) {
        status = check_blocks_used(designs, folder);
    }
    if (status == 0 && all_chapters) {
        status = check_chapters_stocked(designs);
    }
    if (status != 0) {
        return status;
    }
    if (prove) {
        return proofs ? write_proofs(designs, proofs) : 0;
    }
    if (bank) {
        return write_bank(designs, bank, proofs);
    }
    return census ? print_census(designs) : print_fingerprint(designs);
}
