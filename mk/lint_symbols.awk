# Checks what the compiled code uses, since a file can declare for itself what it may not include.
# Takes each source as unoptimised LLVM assembly, in which a call differs from a mere address, and
# the folder `gen` of the generated sources.
#
# It also reports each circle: a set of files under src/ that all reach one another by calls. A call
# through a pointer, as from a table of hooks, is no part of one. Only a circle across layers fails.

function symbol_in(text) {
    match(text, /@[A-Za-z0-9_.$]+/)
    return substr(text, RSTART + 1, RLENGTH - 1)
}

/^source_filename = / {
    split($0, quoted, "\"")
    file = files[++file_count] = quoted[2]
}

/^declare / || /^@[^ ]+ = extern(al|_weak) / {
    user[++use_count] = file
    used[use_count] = symbol_in($0)
    next
}

/^(define |@)/ && !/^(define|@[^ ]+ =) (internal|private) / && file !~ /\.h$/ {
    home[symbol_in($0)] = file
}

# The callee is the only name that a bracket follows.
/^ .*call / && match($0, /@[A-Za-z0-9_.$]+\(/) { is_called[file, symbol_in(substr($0, RSTART))] = 1 }

function is_generated(path) {
    return index(path, gen "/") == 1
}

function layer_of_home(path) {
    if (!is_generated(path)) return layer_of(path)
    return path == gen "/content.c" || path == gen "/versus_arenas.c" ? "gathered" : "generated"
}

function check_use(from, symbol,    to, own, other, calls) {
    to = home[symbol]
    own = layer_of(from)
    other = layer_of_home(to)
    calls = (from, symbol) in is_called
    if (other != "ffi" && !may_use(own, other))
        complain(from, own " may not " (calls ? "call " : "use ") symbol ", which is in " to)
    if (calls && from ~ /^src\/.*\.c$/ && to ~ /^src\// && !((from, to) in has_call)) {
        has_call[from, to] = 1
        callee[from, ++callee_count[from]] = to
    }
}

function mark_reached(start, from,    i) {
    for (i = 1; i <= callee_count[from]; i++) {
        if (!((start, callee[from, i]) in reaches)) {
            reaches[start, callee[from, i]] = 1
            mark_reached(start, callee[from, i])
        }
    }
}

function are_level(layer, other) {
    return may_use(layer, other) && may_use(other, layer)
}

function report_circle(first,    i, member, members, size, crosses) {
    for (i = 1; i <= file_count; i++) {
        member = files[i]
        if ((first, member) in reaches && (member, first) in reaches) {
            reported[member] = 1
            members = members " " member
            size++
            if (!are_level(layer_of(member), layer_of(first))) crosses = 1
        }
    }
    if (crosses) complain(first, "a circle of calls crosses layers:" members)
    else printf "  note: %d files call one another in a circle:%s\n", size, members
}

END {
    for (i = 1; i <= use_count; i++)
        if (used[i] in home && !is_generated(user[i])) check_use(user[i], used[i])
    for (i = 1; i <= file_count; i++) mark_reached(files[i], files[i])
    for (i = 1; i <= file_count; i++)
        if ((files[i], files[i]) in reaches && !(files[i] in reported)) report_circle(files[i])
    exit failed
}
