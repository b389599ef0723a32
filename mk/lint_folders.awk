# Prints each folder that directly holds more than `most` files. Takes their paths, one on a line.
{
    sub(/\/[^\/]*$/, "")
    if (!count[$0]++) folders[++folder_count] = $0
}

END {
    for (i = 1; i <= folder_count; i++) {
        if (count[folders[i]] > most)
            complain(folders[i], "holds " count[folders[i]] " files, and " most " is the most; " \
                "sort them into subfolders")
    }
    exit failed
}
