# Link-time optimisation renames a static function to NAME.llvm.HASH, where the hash covers its
# object's DWARF and so the folder that it was built in. This numbers the objects instead, in
# wasm-dis's text, so that every folder gives the same cart.
{
    while (match($0, /\.llvm\.[0-9]+/)) {
        hash = substr($0, RSTART, RLENGTH)
        if (!(hash in number)) number[hash] = ++objects
        $0 = substr($0, 1, RSTART - 1) ".object" number[hash] substr($0, RSTART + RLENGTH)
    }
    print
}
