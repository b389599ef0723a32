#include "tools/sprites/color.h"

#include <glib.h>
#include <string.h>

// The names of X11, which are not those of CSS: its green, gray, maroon and purple are lighter.
static const char names[] =
    " aliceblue#f0f8ff antiquewhite#faebd7 aquamarine#7fffd4 azure#f0ffff beige#f5f5dc"
    " bisque#ffe4c4 black#000000 blanchedalmond#ffebcd blue#0000ff blueviolet#8a2be2 brown#a52a2a"
    " burlywood#deb887 cadetblue#5f9ea0 chartreuse#7fff00 chocolate#d2691e coral#ff7f50"
    " cornflowerblue#6495ed cornsilk#fff8dc cyan#00ffff darkblue#00008b darkcyan#008b8b"
    " darkgoldenrod#b8860b darkgray#a9a9a9 darkgreen#006400 darkkhaki#bdb76b darkmagenta#8b008b"
    " darkolivegreen#556b2f darkorange#ff8c00 darkorchid#9932cc darkred#8b0000 darksalmon#e9967a"
    " darkseagreen#8fbc8f darkslateblue#483d8b darkslategray#2f4f4f darkturquoise#00ced1"
    " darkviolet#9400d3 deeppink#ff1493 deepskyblue#00bfff dimgray#696969 dodgerblue#1e90ff"
    " firebrick#b22222 floralwhite#fffaf0 forestgreen#228b22 gainsboro#dcdcdc ghostwhite#f8f8ff"
    " gold#ffd700 goldenrod#daa520 gray#bebebe green#00ff00 greenyellow#adff2f honeydew#f0fff0"
    " hotpink#ff69b4 indianred#cd5c5c ivory#fffff0 khaki#f0e68c lavender#e6e6fa"
    " lavenderblush#fff0f5 lawngreen#7cfc00 lemonchiffon#fffacd lightblue#add8e6 lightcoral#f08080"
    " lightcyan#e0ffff lightgoldenrod#eedd82 lightgoldenrodyellow#fafad2 lightgray#d3d3d3"
    " lightgreen#90ee90 lightpink#ffb6c1 lightsalmon#ffa07a lightseagreen#20b2aa"
    " lightskyblue#87cefa lightslateblue#8470ff lightslategray#778899 lightsteelblue#b0c4de"
    " lightyellow#ffffe0 limegreen#32cd32 linen#faf0e6 magenta#ff00ff maroon#b03060"
    " mediumaquamarine#66cdaa mediumblue#0000cd mediumforestgreen#32814b mediumgoldenrod#d1c166"
    " mediumorchid#ba55d3 mediumpurple#9370db mediumseagreen#3cb371 mediumslateblue#7b68ee"
    " mediumspringgreen#00fa9a mediumturquoise#48d1cc mediumvioletred#c71585 midnightblue#191970"
    " mintcream#f5fffa mistyrose#ffe4e1 moccasin#ffe4b5 navajowhite#ffdead navy#000080"
    " navyblue#000080 oldlace#fdf5e6 olivedrab#6b8e23 orange#ffa500 orangered#ff4500 orchid#da70d6"
    " palegoldenrod#eee8aa palegreen#98fb98 paleturquoise#afeeee palevioletred#db7093"
    " papayawhip#ffefd5 peachpuff#ffdab9 peru#cd853f pink#ffc0cb plum#dda0dd powderblue#b0e0e6"
    " purple#a020f0 red#ff0000 rosybrown#bc8f8f royalblue#4169e1 saddlebrown#8b4513 salmon#fa8072"
    " sandybrown#f4a460 seagreen#2e8b57 seashell#fff5ee sienna#a0522d skyblue#87ceeb"
    " slateblue#6a5acd slategray#708090 snow#fffafa springgreen#00ff7f steelblue#4682b4 tan#d2b48c"
    " thistle#d8bfd8 tomato#ff6347 turquoise#40e0d0 violet#ee82ee violetred#d02090 wheat#f5deb3"
    " white#ffffff whitesmoke#f5f5f5 yellow#ffff00 yellowgreen#9acd32";

// Of 16 bits a channel, only the high byte is kept.
static uint32_t from_hex(const char *hex, int digits_per_channel) {
    uint32_t rgb = 0;
    for (int channel = 0; channel < 3; channel++, hex += digits_per_channel) {
        rgb =
            rgb << 8 | (uint32_t)(g_ascii_xdigit_value(hex[0]) << 4 | g_ascii_xdigit_value(hex[1]));
    }
    return rgb;
}

static bool from_name(const char *text, uint32_t *rgb) {
    g_autoptr(GString) name = g_string_ascii_down(g_string_new(text));
    g_string_replace(name, " ", "", 0);
    g_string_replace(name, "grey", "gray", 0);
    guint64 percent = 0;
    if (g_str_has_prefix(name->str, "gray") &&
        g_ascii_string_to_unsigned(name->str + strlen("gray"), 10, 0, 100, &percent, NULL)) {
        const bool rounds_down = percent == 50 || percent == 90; // X11 has these two halves so
        *rgb = 0x010101 * (uint32_t)((percent * 255 + 50) / 100 - rounds_down);
        return true;
    }
    g_autofree char *key = g_strconcat(" ", name->str, "#", NULL);
    const char *found = strstr(names, key);
    if (found) {
        *rgb = from_hex(found + strlen(key), 2);
    }
    return found != NULL;
}

bool color_parse(const char *text, uint32_t *rgb) {
    if (!g_regex_match_simple("^#([[:xdigit:]]{6}){1,2}\\z", text, 0, 0)) {
        return from_name(text, rgb);
    }
    *rgb = from_hex(text + 1, (int)strlen(text) / 3);
    return true;
}
