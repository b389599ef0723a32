# Estimates the peak use of the stack from wasm-dis's text: the chain of calls with the largest
# frames. An indirect call may be to any function in the table that has as many parameters, and
# a chain that comes round to a function again is cut there. Takes `stack` in bytes.
# Where it is cut depends on the order of the search, so that follows the text: each awk has its
# own order for `for (key in array)`.
# It must read the cart before wasm-opt, whose inlining leaves several frames in one function.

$1 == "(type" { type = $0; sub(/.*\(func/, "", type); sub(/\(result.*/, "", type); arity[$2] = gsub(/[if](32|64)/, "", type) }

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

function depth(from,    callees, count, i, entry, below, most) {
    if (from in known) return known[from]
    known[from] = 0
    count = split(calls[from], callees, " ")
    for (i = 1; i <= entries; i++) {
        entry = table[i]
        if ((entry in parameters) && ((from, parameters[entry]) in indirect)) callees[++count] = entry
    }
    for (i = 1; i <= count; i++) {
        below = depth(callees[i])
        if (below > most) most = below
    }
    return known[from] = frame[from] + most
}

END {
    for (i = 1; i <= exports; i++) if (depth(exported[i]) > peak) peak = depth(exported[i])
    printf "  stack: about %d of %d bytes at its deepest\n", peak, stack
}
