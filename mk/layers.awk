# The layers of the cart's source, and what each may use. The lint_*.awk scripts are run with this.
#
#     engine <- game <- {content, present} <- cart
#
# Inside the game, gen <- sim <- app. The files directly in src/game are level with gen.

# A layer may use itself, what is named here, and all that its `base` layer may.
function add_layer(name, base, more) {
    allowed[name] = allowed[base] " " name " " more " "
}

BEGIN {
    add_layer("engine", "", "stdbool.h stddef.h stdint.h")
    add_layer("ffi", "engine", "")
    # The gathered tables are the game's one way to the content: see src/game/content_rows.h.
    add_layer("game", "engine", "game/gen ffi/rom.h gathered")
    add_layer("game/gen", "game", "")
    add_layer("game/sim", "game/gen", "")
    add_layer("game/app", "game/sim", "ffi/zx.h")
    add_layer("content", "game/sim", "game/app generated")
    add_layer("present", "game/app", "generated")
    add_layer("cart", "present", "content ffi")

    # These are not passed up. Play has an Rng in the state, so only gen reseeds ffi's generator.
    allowed["engine"] = allowed["engine"] "ffi "
    allowed["game/gen"] = allowed["game/gen"] "ffi/random.h "
}

# Takes a file's path from the root of the repository, or a header's as it is included.
function layer_of(path,    folders, depth) {
    sub(/^src\//, "", path)
    if (path == "engine_config.h") return "engine" # the sizes that the game builds it with
    depth = split(path, folders, "/")
    return folders[1] == "game" && depth > 2 ? "game/" folders[2] : folders[1]
}

function may_use(layer, what) {
    return index(allowed[layer], " " what " ") > 0
}

function complain(where, message) {
    printf "%s: %s\n", where, message
    failed = 1
}
