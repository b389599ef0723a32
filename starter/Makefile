# `make` builds the cart from every .c file here. README.md lists the other targets.

CART := build/starter.wasm
PAGE := build/starter.html
PLAYERS ?= 1

# The console copies all of memory every tick, so keep it small. It comes in steps of 65536.
MEMORY_BYTES := 65536

# The compiler's flags are in compile_flags.txt, where clangd reads them too.
STACK_BYTES := $(patsubst -DSTACK_BYTES=%,%,$(filter -DSTACK_BYTES=%,$(shell cat compile_flags.txt)))
OBJECTS := $(patsubst %.c,build/%.o,$(wildcard *.c))

# Files are written under this name and then renamed. Make would take one that a kill had cut short
# for finished.
PARTIAL = $(@D)/.partial-$(@F)

.PHONY: cart page run test play install clean setup
.DELETE_ON_ERROR:

cart: $(CART)

# It changes when a file is deleted or another compiler is chosen, which make would not notice.
build/inputs.txt: setup
	@{ echo $(wildcard *.c *.h); tools/setup --print WASM_CC; tools/setup --print WASM_LD; } > $(PARTIAL)
	@if cmp -s $(PARTIAL) $@; then rm $(PARTIAL); else mv -f $(PARTIAL) $@; fi

# -g is what lets a desync report name a field.
build/%.o: %.c $(wildcard *.h) compile_flags.txt Makefile build/inputs.txt
	$$(tools/setup --print WASM_CC) @compile_flags.txt -O2 -g -fdebug-compilation-dir=. \
	    -c $< -o $(PARTIAL)
	@mv -f $(PARTIAL) $@

# With the stack first, an overflow runs off the bottom of memory and traps.
$(CART): $(OBJECTS) build/inputs.txt | build/manifest.json
	$$(tools/setup --print WASM_LD) --no-entry --stack-first -z stack-size=$(STACK_BYTES) \
	    --initial-memory=$(MEMORY_BYTES) --max-memory=$(MEMORY_BYTES) $(OBJECTS) -o $(PARTIAL)
	@mv -f $(PARTIAL) $@

build/manifest.json: manifest.json | setup
	@cp -f $< $(PARTIAL) && mv -f $(PARTIAL) $@

page: $(CART)
	tools/zx page $(CART) --controls controls.json --out $(PAGE)

run: page
	@echo "Ready to play in a browser: $(CURDIR)/$(PAGE)"
	@if [ "$$(uname)" = Darwin ]; then open $(PAGE); \
	elif [ -n "$$DISPLAY$$WAYLAND_DISPLAY" ]; then xdg-open $(PAGE) > /dev/null 2>&1 & fi

test: $(CART)
	@tools/setup lab
	tools/zx sync $(CART) --players 4 --out build/desync.ncrs

play: $(CART)
	tools/console play $(CART) $(PLAYERS) $(PLAY_FLAGS)

install: $(CART)
	tools/console install $(CART) nether.toml

# Screenshots and replays that you have put in build/ stay.
clean:
	rm -f $(CART) $(PAGE) build/*.o build/.partial-* build/inputs.txt build/manifest.json build/desync.ncrs
	@rmdir build 2> /dev/null || true

setup:
	@tools/setup cart && mkdir -p build
