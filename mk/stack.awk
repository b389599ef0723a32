# Estimates the peak use of the stack from wasm-dis's text: the chain of calls with the largest
# frames. An indirect call may be to any function in the table that has as many parameters, and
# a chain that comes round to a function again is cut there. Functions that draw are called only
# under an export that draws, and such an export makes indirect calls to no others, which keeps the
# rules' hooks apart from the drawing's. Takes `stack` in bytes.
# Where it is cut depends on the order of the search, so that follows the text: each awk has its
# own order for `for (key in array)`.
# It must read the cart before wasm-opt, whose inlining leaves several frames in one function.

$1 == "(type" { type = $0; sub(/.*\(func/, "", type); sub(/\(result.*/, "", type); arity[$2] = gsub(/[if](32|64)/, "", type) }

$1 == "(import" && $3 ~ /^"draw_/ { drawing[$5] = 1 }

$1 == "(func" {
    name = $2
    parameters[name] = gsub(/\(param /, "")
    sought = 0
    next
}

# A frame is made by taking a constant from the stack pointer, before anything else touches it.
/global\.get \$__stack_pointer/ && !(name in frame) { frame[name] = 0; sought = 1; next }
sought { if ($1 == "(i32.const") frame[name] = $2 + 0; sought = 0 }

$1 == "(call" { callee = $2; sub(/\)$/, "", callee); calls[name] = calls[name] " " callee }
$1 == "(call_indirect" { type = $NF; sub(/\)$/, "", type); indirect[name, arity[type]] }
$1 == "(elem" { for (i = 2; i <= NF; i++) { entry = $i; sub(/\)$/, "", entry); table[++entries] = entry } }
$1 == "(export" && $3 == "(func" { entry = $4; sub(/\)+$/, "", entry); exported[++exports] = entry }

function draws(from,    callees, count, i) {
    if (from in drawing) return drawing[from]
    drawing[from] = 0
    count = split(calls[from], callees, " ")
    for (i = 1; i <= count; i++) if (draws(callees[i])) return drawing[from] = 1
    return 0
}

function depth(from, in_render,    callees, count, i, entry, below, most) {
    if ((from, in_render) in known) return known[from, in_render]
    known[from, in_render] = 0
    count = split(calls[from], callees, " ")
    for (i = 1; i <= entries; i++) {
        entry = table[i]
        if ((entry in parameters) && ((from, parameters[entry]) in indirect) && draws(entry) == in_render)
            callees[++count] = entry
    }
    for (i = 1; i <= count; i++) {
        below = depth(callees[i], in_render)
        if (below > most) most = below
    }
    return known[from, in_render] = frame[from] + most
}

END {
    for (i = 1; i <= exports; i++) {
        deepest = depth(exported[i], draws(exported[i]))
        if (deepest > peak) peak = deepest
    }
    printf "  stack: about %d of %d bytes at its deepest\n", peak, stack
}
