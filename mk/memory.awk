# Sums up wasm-ld's map file in one line, and fails if the cart does not leave enough memory free.
# Takes `total`, `stack` and `min_free` in bytes, and the name of the `cart`.

function from_hex(text,    i, value) {
    for (i = 1; i <= length(text); i++)
        value = value * 16 + index("0123456789abcdef", substr(text, i, 1)) - 1
    return value
}

function refuse(cause) {
    printf "%s: not written, because %s\n", cart, cause | "cat 1>&2"
    exit 1
}

# The columns are address, offset in the file, size and name. A segment's name is not indented.
/^ *[0-9a-f]+ +[0-9a-f]+ +[0-9a-f]+ [^ ]+$/ && $4 != "GLOBAL" {
    if ($4 == "rom_tables") {
        past_tables = 1
    } else if (past_tables) {
        stranded = $4
    } else {
        size[$4 == ".rodata" ? "constants" : "state"] += from_hex($3)
        end = from_hex($1) + from_hex($3)
    }
}

END {
    if (stranded) refuse("the linker put " stranded " after the ROM_DATA tables, outside memory")
    free = total - (end ? end : stack)
    printf "  memory: %d stack + %d constants + %d state; %d of %d bytes free\n", stack,
        size["constants"], size["state"], free, total
    if (free < min_free)
        refuse(sprintf("it takes %d bytes too much memory: %d must stay free. %s shows what " \
            "takes it, and ROM_DATA in ffi/rom.h moves a table out", min_free - free, min_free, FILENAME))
}
