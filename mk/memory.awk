# Sums up wasm-ld's map file in one line. Takes `total` and `stack` in bytes.

function from_hex(text,    i, value) {
    for (i = 1; i <= length(text); i++)
        value = value * 16 + index("0123456789abcdef", substr(text, i, 1)) - 1
    return value
}

# The columns are address, offset in the file, size and name.
$4 ~ /^\.(rodata|data|bss)$/ {
    size[$4] = from_hex($3)
    end = from_hex($1) + size[$4]
}

END {
    printf "  memory: %d stack + %d constants + %d state; %d of %d bytes free\n", stack,
        size[".rodata"], size[".data"] + size[".bss"], total - (end ? end : stack), total
}
