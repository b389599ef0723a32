# Prints each place where code names a piece of content. Takes the generated headers, which have
# the names, then `checking=1`, and then the files that may name none.

# The line without its comments. `in_comment` carries a /* */ from one line to the next.
function code_of(line,    code, token) {
    while (line != "") {
        if (in_comment) {
            if (!match(line, /\*\//)) break
            line = substr(line, RSTART + RLENGTH)
            in_comment = 0
        }
        if (!match(line, /\/\/|\/\*|"([^"\\]|\\.)*"|'([^'\\]|\\.)*'/)) return code line
        token = substr(line, RSTART, RLENGTH)
        code = code substr(line, 1, RSTART - 1) " "
        line = substr(line, RSTART + RLENGTH)
        if (token == "//") break
        if (token == "/*") in_comment = 1
        else code = code token
    }
    return code
}

{ count = split(code_of($0), words, /[^A-Za-z0-9_]+/) }

# A name is the first word of an enum's line, or follows #define.
!checking {
    first = words[1] == "" ? 2 : 1
    if (words[first] == "define") first++
    if (words[first] ~ /^(THING|CHAPTER|WORN|FLOOR_EVENT|FEATURE|SPRITE|SOUND|PIECE)_/)
        is_content[words[first]] = 1
    next
}

{
    for (i = 1; i <= count; i++) {
        if (words[i] in is_content || words[i] ~ /^[a-z_]+_def_[A-Z]/)
            complain(FILENAME ":" FNR, layer_of(FILENAME) " may not name " words[i] \
                ", a piece of content; reach it through a trait, a hook or a table")
    }
}

END { exit failed }
