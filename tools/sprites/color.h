// Colours as XPM spells them. libXpm can only look them up on an X server.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// Reads #RRGGBB, #RRRRGGGGBBBB, or one of the names that image programs write for a colour that
// has one, such as "white", "FloralWhite" or "gray66". Gives it as 0xRRGGBB.
bool color_parse(const char *text, uint32_t *rgb);
