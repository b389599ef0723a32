# Builds the compilers in tools/, and with them turns the files in assets/ into the ROM's banks and
# the headers that name what is in them. The Makefile includes this.

LIBRARIES := gio-2.0 libpng xpm liblz4 sndfile samplerate

# $(call objects_of,TOOL)
objects_of = $(patsubst %.c,build/native/%.o,$(wildcard tools/$1/*.c tools/text/*.c))

# Fused multiply-adds would let the assets differ from one processor to the next.
build/native/%.o: %.c compile_flags.txt | setup
	$(call compile,$(CC) -std=c17 -O2 -ffp-contract=off -I. $(SIZES) $$(pkg-config --cflags $(LIBRARIES)))

build/tools/levels: $(call objects_of,levels)
build/tools/sprites: $(call objects_of,sprites)
build/tools/sounds: $(call objects_of,sounds) $(call objects_of,sounds/packing) \
    build/native/engine/sound/mdct.o
build/tools/rom: $(call objects_of,rom)
build/tools/levels build/tools/sprites build/tools/sounds build/tools/rom:
	@mkdir -p $(@D) && $(CC) $^ $$(pkg-config --libs $(LIBRARIES)) -lm -o $(PARTIAL)
	$(publish)

ENDINGS_levels := tmx
ENDINGS_sprites := png xpm
ENDINGS_sounds := wav recipes score
OPTIONS_sprites := --cache build/cache/sprites
OPTIONS_sounds := --cache build/cache/sounds --out

# The files of a bank, one a line. Make never sees their names, so those may have spaces.
list_files = { [ ! -d assets ] || find -L assets -name '.?*' -prune -o -type f \
    \( $(foreach ending,$(ENDINGS_$*),-iname '*.$(ending)' -o) -false \) -print; } | LC_ALL=C sort

# It goes by what the files hold, so an older file that is dropped over a newer one counts too.
$(BANKS:.bin=.txt): build/gen/%.txt: setup
	@$(list_files) | tr '\n' '\0' | xargs -0 cksum /dev/null > $(PARTIAL)
	$(publish_if_changed)

# A header is written with its bank, but only if it changes.
$(BANKS:.bin=.h): %.h: %.bin ;
$(BANKS): build/gen/%.bin: build/gen/%.txt build/tools/%
	@echo "  PACK  $@"
	@{ echo build/gen; $(list_files); } | tr '\n' '\0' | xargs -0 build/tools/$* $(OPTIONS_$*)

-include $(wildcard build/native/*/*/*.d build/native/*/*/*/*.d)
