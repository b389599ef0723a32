# Checks that the includes of the cart's files run one way. Takes the files, by their paths from the
# root of the repository, and prints each include that its folder may not have.

# A layer may include itself, what is named here, and all that its `base` layer may.
function layer(name, base, more) {
    allowed[name] = allowed[base] " " name " " more " "
}

BEGIN {
    layer("core", "", "stdbool.h stddef.h stdint.h")
    layer("world", "core", "")
    layer("gen", "world", "ffi/rom.h")
    layer("sim", "gen", "")
    layer("app", "sim", "ffi/zx.h")
    layer("fx", "app", "")
    layer("view", "fx", "sprites.h")
    layer("audio", "fx", "sounds.h")
    layer("cart", "fx", "view audio")
    layer("ffi", "core", "")

    # Not passed up. Play has an Rng in the state, so only generation reseeds this generator.
    allowed["gen"] = allowed["gen"] "ffi/random.h "
}

function complain(message) {
    printf "%s:%d: %s\n", FILENAME, FNR, message
    failed = 1
}

FNR == 1 {
    split(FILENAME, folders, "/")
    own = folders[1] == "src" ? folders[2] : folders[1]
    if (!(own in allowed)) complain(own " is not a layer; give it a place in mk/layers.awk")
}

own in allowed && /^[ \t]*#[ \t]*include/ {
    split($0, quoted, /["<>]/)
    header = quoted[2]
    split(header, folders, "/")
    if (header ~ /\.\./)
        complain("name " header " from its layer down, as in \"engine/fixed.h\"")
    else if (!index(allowed[own], " " header " ") && !index(allowed[own], " " folders[1] " "))
        complain(own " may not include " header "; docs/tour.md has the layers")
}

END { exit failed }
