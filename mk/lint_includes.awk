# Prints each include that its layer may not have. Takes the cart's files, by their paths from the
# root of the repository, and the names of the `generated` headers.

FNR == 1 {
    own = layer_of(FILENAME)
    is_layer = own in allowed
    if (!is_layer) complain(FILENAME, own " is not a layer; give it a place in mk/layers.awk")
}

is_layer && /^[ \t]*#[ \t]*include/ {
    split($0, quoted, /["<>]/)
    header = quoted[2]
    where = FILENAME ":" FNR
    if (header == "" || header ~ /\.\.|^src\//) {
        complain(where, "name a header from its layer down, as in \"engine/fixed.h\"")
    } else if (index(" " generated " ", " " header " ")) {
        if (!may_use(own, "generated"))
            complain(where, own " may not include " header ", which names the content")
    } else if (!may_use(own, header) && !may_use(own, layer_of(header))) {
        complain(where, own " may not include " header "; mk/layers.awk has the layers")
    }
}

END { exit failed }
