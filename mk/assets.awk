# Sorts the files of assets/ into those that the build uses, those that it passes over, and
# mistakes. Takes their paths, one a line, and prints those that are used. With `check` set, it
# prints the mistakes in that folder instead, or for "other" those outside every known folder.

function folder(name, pattern, advice) {
    used[name] = "^assets/" name "/" pattern "$"
    wanted[name] = advice
}

BEGIN {
    folder("rooms", ".*[.]room", "a room is NAME.room")
    folder("blocks", "[^/]+/[^/]+[.]block", "a block is assets/blocks/FAMILY/NAME.block")
    folder("arenas", ".*[.]arena", "an arena is NAME.arena; see docs/versus.md")
    folder("sprites", ".*[.]xpm", "art is NAME.png or NAME.WIDTH.xpm; see docs/drawing.md")
    folder("sounds", ".*[.](recipes|score)", "a sound is NAME.wav or NAME.recipes; see docs/sound.md")
    folder("music", ".*[.](recipes|score)", "music is NAME.wav, NAME.score or NAME.recipes; see docs/sound.md")

    # Make or the shell would take a name such as "winze (copy).room" apart.
    UNFIT = " \t\r()[]{}'\"`$&;:#*?<>|\\=%"
}

function is_unfit(path,    i) {
    for (i = 1; i <= length(UNFIT); i++)
        if (index(path, substr(UNFIT, i, 1))) return 1
    return 0
}

# Notes, and what editors and file managers leave behind. Takes a name in lower case.
function is_passed_over(name) {
    return name ~ /^(readme|licen[cs]e|copying)([.]txt)?$|[.]md$/ ||
        name ~ /~$|^#.*#$|[.](bak|orig|swp)$/ || name == "thumbs.db" || name == "desktop.ini"
}

function complain(place, message) {
    if (check != place) return
    print $0 ": " message
    failed = 1
}

# Not a path, but find saying that it could not read a folder.
!/^assets\// { complain("other", "assets/ could not be read in full"); next }

# Hidden files and folders, such as .DS_Store.
/\/[.]/ { next }

{
    count = split($0, parts, "/")
    place = (count > 2 && (parts[2] in used)) ? parts[2] : "other"
    if ($0 ~ /[.](png|PNG|wav|WAV)$/ || (place != "other" && $0 ~ used[place])) {
        if (is_unfit($0)) complain(place, "rename it, with no spaces or punctuation but . - and _")
        else if (check == "") print
    } else if (!is_passed_over(tolower(parts[count]))) {
        advice = "assets go in assets/rooms, blocks, arenas, sprites, sounds or music"
        complain(place, "the build cannot use this file: " (place == "other" ? advice : wanted[place]))
    }
}

END { exit failed }
