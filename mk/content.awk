# Gathers the content. Takes src/content/order.txt and then the C files under src/content, finds
# each DEFINE_TYPE(NAME) at the start of a line, and prints one of three files, by `part`:
#
#   header    content.h, with a constant for each NAME, such as THING_POT
#   chapters  chapters.h, with the chapters' constants, which content.h includes. It is apart so
#             that a new creature does not rebuild the room compiler, and prove every room again
#   tables    content.c, with the tables through which the game reaches them
#
# A `shuffle` other than 0 numbers every type in another order, which must change nothing in play.

# `first` is the number of a type's first member: 1 where 0 means none.
function add_type(type, prefix, lower, title, first, most, header) {
    types[++type_count] = type
    prefix_of[type] = prefix
    lower_of[type] = lower
    title_of[type] = title
    first_of[type] = first
    most_of[type] = most
    header_of[type] = header
}

BEGIN {
    add_type("KIND", "THING_", "kind", "Kind", 1, "MAX_KINDS", "game/sim/things/kind.h")
    add_type("WORN", "WORN_", "worn", "Worn", 0, "MAX_WORN", "game/sim/player/worn.h")
    add_type("FLOOR_EVENT", "FLOOR_EVENT_", "floor_event", "FloorEvent", 1, "MAX_FLOOR_EVENTS",
        "game/sim/floor/floor_event.h")
    add_type("FEATURE", "FEATURE_", "feature", "Feature", 0, "MAX_FEATURES", "game/sim/feature.h")
    add_type("CHARACTER", "CHARACTER_", "character", "Character", 0, "MAX_CHARACTERS",
        "game/sim/player/character.h")
    add_type("CURSE", "CURSE_", "curse", "Curse", 0, "MAX_CURSES", "game/sim/curse.h")
    add_type("FEAT", "FEAT_", "feat", "Feat", 0, "MAX_FEATS", "game/app/feats/feat.h")
    add_type("DEMO", "DEMO_", "demo", "Demo", 0, "MAX_DEMOS", "game/app/demo.h")
    add_type("CHAPTER", "CHAPTER_", "chapter", "Chapter", 0, "MAX_CHAPTERS", "game/chapter.h")
}

function complain(where, message) {
    printf "%s: %s\n", where, message | "cat 1>&2"
    failed = 1
}

# order.txt has a [TYPE] line, and then names.
FILENAME ~ /order\.txt$/ {
    sub(/\r$/, "")
    sub(/#.*/, "")
    for (i = 1; i <= NF; i++) {
        if ($i ~ /^\[.*\]$/) {
            listed_type = substr($i, 2, length($i) - 2)
        } else if ((listed_type, $i) in rank) {
            complain(FILENAME ":" FNR, $i " is listed twice")
        } else {
            rank[listed_type, $i] = ++ranks
            listed_at[listed_type, $i] = FILENAME ":" FNR
        }
    }
    next
}

/^[ \t]*DEFINE_[A-Z_]+[ \t]*\(/ {
    split($0, pieces, /[(),]/)
    type = pieces[1]
    name = pieces[2]
    gsub(/[ \t]|DEFINE_/, "", type)
    gsub(/[ \t]/, "", name)
    if (!(type in prefix_of)) {
        complain(FILENAME ":" FNR, "there is no DEFINE_" type)
    } else if (name !~ /^[A-Z][A-Z0-9_]*$/ || length(name) > 23) {
        complain(FILENAME ":" FNR, "a name is up to 23 capitals, digits and underscores")
    } else if ((type, name) in file_of) {
        complain(FILENAME ":" FNR, name " is already defined, in " file_of[type, name])
    } else {
        file_of[type, name] = FILENAME
        members[type, ++count[type]] = name
    }
}

# Those in order.txt come first, as listed, and then the rest by name.
function sort_key(type, name) {
    return (type, name) in rank ? sprintf("0%06d", rank[type, name]) : "1" name
}

function sort_members(type,    i, j, name) {
    for (i = 2; i <= count[type]; i++) {
        name = members[type, i]
        for (j = i; j > 1 && sort_key(type, members[type, j - 1]) > sort_key(type, name); j--)
            members[type, j] = members[type, j - 1]
        members[type, j] = name
    }
}

function number_members(type,    i, j, swapped, luck) {
    for (i = 1; i <= count[type]; i++) number[type, i] = first_of[type] + i - 1
    luck = shuffle
    for (i = count[type]; shuffle && i > 1; i--) {
        luck = (luck * 75 + 74) % 65537
        j = luck % i + 1
        swapped = number[type, i]
        number[type, i] = number[type, j]
        number[type, j] = swapped
    }
}

function print_constants(type,    i) {
    if (count[type] == 0) return
    print "\nenum {"
    for (i = 1; i <= count[type]; i++)
        printf "    %s%s = %d,\n", prefix_of[type], members[type, i], number[type, i]
    print "};"
}

# For the room compiler, which is not linked with the content: the chapters' names as a room's file
# gives them, and their numbers. Both lists are in order.
function print_chapter_lists(    i, names, numbers) {
    for (i = 1; i <= count["CHAPTER"]; i++) {
        names = names " \"" tolower(members["CHAPTER", i]) "\","
        numbers = numbers " CHAPTER_" members["CHAPTER", i] ","
    }
    printf "\n#define CHAPTER_COUNT %d\n", count["CHAPTER"]
    print "#define ALL_CHAPTER_NAMES" names
    print "#define ALL_CHAPTER_NUMBERS" numbers
}

function print_tables(type,    i, lower, title, name, end) {
    if (count[type] == 0) return
    printf "\n#include \"%s\"\n", header_of[type]
    lower = lower_of[type]
    title = title_of[type]
    end = first_of[type] + count[type]
    printf "\n_Static_assert(%d <= %s, \"too many for %s\");\n", end, most_of[type], most_of[type]
    printf "const int %s_count = %d;\n", lower, end
    for (i = 1; i <= count[type]; i++)
        printf "extern const %sDef %s_def_%s;\n", title, lower, members[type, i]
    printf "ROM_DATA const ContentRow %s_rows[%d] = {\n", lower, end
    for (i = 1; i <= count[type]; i++) {
        name = members[type, i]
        printf "    [%s%s] = {.def = &%s_def_%s, .name = \"%s\", .place = %d},\n", prefix_of[type],
            name, lower, name, name, first_of[type] + i - 1
    }
    printf "};\nROM_DATA const uint16_t %s_order[%d] = {\n", lower, end
    for (i = 1; i <= count[type]; i++)
        printf "    [%d] = %s%s,\n", first_of[type] + i - 1, prefix_of[type], members[type, i]
    print "};"
}

END {
    for (key in listed_at) {
        split(key, pieces, SUBSEP)
        if (!(key in file_of)) complain(listed_at[key], "no file defines " pieces[2])
    }
    if (failed) exit 1
    print "// Made by mk/content.awk, from src/content."
    print part == "tables" ? "#include \"content.h\"" : "#pragma once"
    if (part == "header") print "\n#include \"chapters.h\""
    for (t = 1; t <= type_count; t++) {
        sort_members(types[t])
        number_members(types[t])
        if (part == "tables") print_tables(types[t])
        else if ((part == "chapters") == (types[t] == "CHAPTER")) print_constants(types[t])
    }
    if (part == "chapters") print_chapter_lists()
}
