# `make` builds the cart from every .c file here, at any depth, and from the files in assets/.
# README.md lists the other targets.

CART := build/starter.wasm
PAGE := build/starter.html
PLAYERS ?= 1

# The compiler's flags, and the sizes of memory, are in compile_flags.txt, where clangd reads them too.
SIZES := $(filter -D%,$(shell cat compile_flags.txt))
size_of = $(patsubst -D$1=%,%,$(filter -D$1=%,$(SIZES)))

SOURCES := $(sort $(patsubst ./%,%,$(shell find . \( -path ./build -o -path ./tools \
    -o -name node_modules -o -name '.?*' \) -prune -o -name '*.c' -print)))
OBJECTS := $(patsubst %.c,build/cart/%.o,tools/rom/cart/first_table.c $(SOURCES))
BANKS := build/gen/levels.bin build/gen/sprites.bin build/gen/sounds.bin

# Files are written under this name and then renamed. Make would take one that a kill had cut short
# for finished.
PARTIAL = $(@D)/.partial-$(@F)
publish = @mv -f $(PARTIAL) $@
publish_if_changed = @if cmp -s $(PARTIAL) $@; then rm $(PARTIAL); else mv -f $(PARTIAL) $@; fi

# $(call compile,COMPILER AND FLAGS) also notes which headers the object depends on.
define compile
@echo "  CC    $<" && mkdir -p $(@D)
@$1 -MMD -MP -MT $@ -MF $(PARTIAL).d -c $< -o $(PARTIAL)
@mv -f $(PARTIAL).d $(@:.o=.d)
$(publish)
endef

.PHONY: cart page run watch test play install clean setup
.DELETE_ON_ERROR:
.SUFFIXES:
MAKEFLAGS += -j$(shell getconf _NPROCESSORS_ONLN)

cart: $(CART)

# --- The cart ---

# These change when a file is deleted or another compiler is chosen, which make would not notice.
build/sources.txt: setup
	@echo $(SOURCES) > $(PARTIAL)
	$(publish_if_changed)

build/compiler.txt: setup
	@{ tools/setup --print WASM_CC; tools/setup --print WASM_LD; } > $(PARTIAL)
	$(publish_if_changed)

# -g is what lets a desync report name a field. tools/rom needs zeros to be stored with other data.
build/cart/%.o: %.c compile_flags.txt Makefile build/compiler.txt | $(BANKS)
	$(call compile,$$(sed 1q build/compiler.txt) @compile_flags.txt -O2 -g \
	    -fdebug-compilation-dir=. -fno-zero-initialized-in-bss)

# With the stack first, an overflow runs off the bottom of memory and traps.
$(CART): $(OBJECTS) $(BANKS) build/tools/rom build/sources.txt | build/manifest.json
	@echo "  LINK  $@"
	@$$(sed 1d build/compiler.txt) --no-entry --stack-first -z stack-size=$(call size_of,STACK_BYTES) \
	    $(OBJECTS) -o build/cart/linked.wasm
	@build/tools/rom --lift build/cart/linked.wasm build/cart/lifted.wasm build/cart/tables.bin \
	    $(call size_of,MEMORY_BYTES)
	@build/tools/rom build/cart/lifted.wasm $(PARTIAL) $(BANKS) build/cart/tables.bin
	@[ $$(($$(wc -c < $(PARTIAL)))) -lt 4000000 ] || { rm -f $@ $(PARTIAL); \
	    echo "$@: a cart must be under 4,000,000 bytes; music takes the most" >&2; false; }
	$(publish)

build/manifest.json: manifest.json | setup
	@cp -f $< $(PARTIAL)
	$(publish)

include tools/assets.mk
-include $(OBJECTS:.o=.d)

# --- Playing and testing ---

page: $(CART)
	tools/zx page $(CART) --controls controls.json --out $(PAGE)

run: page
	@echo "Ready to play in a browser: $(CURDIR)/$(PAGE)"
	@if [ "$$(uname)" = Darwin ]; then open $(PAGE); \
	elif [ -n "$$DISPLAY$$WAYLAND_DISPLAY" ]; then xdg-open $(PAGE) > /dev/null 2>&1 & fi

watch:
	@MAKEFLAGS= MAKELEVEL= tools/zx watch $(CART) --controls controls.json $(WATCH_FLAGS) -- $(MAKE) --no-print-directory

test: $(CART)
	@tools/setup lab
	tools/zx sync $(CART) --players 4 --out build/desync.ncrs

play: $(CART)
	tools/console play $(CART) $(PLAYERS) $(PLAY_FLAGS)

install: $(CART)
	tools/console install $(CART) nether.toml

# Screenshots and replays that you have put in build/ stay.
clean:
	rm -rf build/cache build/cart build/gen build/native build/tools
	rm -f $(CART) $(PAGE) build/.partial-* build/compiler.txt build/sources.txt build/manifest.json \
	    build/desync.ncrs
	@rmdir build 2> /dev/null || true

setup:
	@tools/setup cart && mkdir -p build/gen
