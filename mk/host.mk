# The reference host: the page that plays the cart, and everything written in JavaScript.

PAGE := $(BUILD)/plummet.html
HOST_SOURCES := $(call find_files,tools/host,%.js %.html %.css)
JS_FILES := eslint.config.js $(HOST_SOURCES) $(call find_files,tests,%.js)
NPM_BIN := node_modules/.bin

# The cart wipes its stack, so measuring how much it uses takes a build that does not.
KEEP_STACK_DIR := $(BUILD)/keep-stack

.PHONY: page run keep-stack unoptimised test-js console-test lint-js format-js

page: $(PAGE) ## Build plummet.html, one file that plays the cart in a browser

$(PAGE): $(CART) cart/controls.json $(HOST_SOURCES)
	$(call say,PAGE)
	$(Q)tools/zx page $< --controls cart/controls.json --out $(PARTIAL) \
	    $(if $(filter 1,$(HOST_RNG)),--seed-random)
	$(publish)

run: $(PAGE) ## Build the page and open it
	@echo "Plummet is ready to play in a browser: $(abspath $(PAGE))"
	@$(call open_in_browser,$(PAGE))

keep-stack: $(CART)
	$(Q)$(MAKE) cart CART_DIR=$(KEEP_STACK_DIR) WASM_CC=$(call quote,$(WASM_CC) -DKEEP_STACK)

# Kept replays must give one set of hashes on the cart, the cart at -O0, and the game as a native
# program, from $(CC) and from a second compiler.
SECOND_CC ?= clang
LAB_DIR := $(BUILD)/lab
LAB_RUNNERS := $(LAB_DIR)/run-cc $(LAB_DIR)/run-second
RUNNER_SOURCES := tools/lab/run.c cart/trace.c
SECOND_COMPILE = $(SECOND_CC) $(TOOL_CFLAGS) $(ROM_CFLAGS)
SECOND_OBJECTS = $(patsubst %.c,$(LAB_DIR)/%.o,$(RUNNER_SOURCES) $(filter-out tools/%,$(LIB_SOURCES)))

unoptimised: $(CART)
	$(Q)$(MAKE) cart CART_DIR=$(BUILD)/variants/O0 OPT=-O0

$(LAB_DIR)/run-cc: $(call native_objects,$(RUNNER_SOURCES)) $(NATIVE_LIB)
	$(link_tool)

# The game's sources, banks and generated headers are not all named until every fragment is read.
.SECONDEXPANSION:
$(call native_objects,$(RUNNER_SOURCES)): | $$(GENERATED_HEADERS)
$(LAB_DIR)/ffi/rom_native.o: $$(ROM_FILES)

$(LAB_DIR)/%.o: %.c $(LAB_DIR)/SECOND_COMPILE.setting | $$(GENERATED_HEADERS)
	$(call compile,CC,$(SECOND_COMPILE))

$(LAB_DIR)/second.a: $$(SECOND_OBJECTS) $(LAB_DIR)/SECOND_OBJECTS.setting
	$(archive)

$(LAB_DIR)/run-second: $(LAB_DIR)/second.a
	$(call say,LINK)
	$(Q)$(SECOND_CC) $< -o $(PARTIAL)
	$(publish)

-include $(call find_files,$(LAB_DIR),%.d)

JS_TESTS := $(wildcard $(patsubst %,tests/%/*.test.js,host lab cart page))

test-js: $(CART) $(PAGE) keep-stack unoptimised $(LAB_RUNNERS) ## Test the host, the lab, the page and the cart
	@tools/setup host browser lab
	BUILD=$(BUILD) $(NODE) --test $(JS_TESTS)

NETHERCORE_ZX ?= nethercore-zx

console-test: $(CART) ## Test the cart on the console's own player; ONLY=loopback picks by name
	@command -v $(call quote,$(NETHERCORE_ZX)) > /dev/null || { echo "Nothing was tested: the" \
	    "console's player is not installed. Put nethercore-zx on the PATH, or set NETHERCORE_ZX." >&2; exit 1; }
	@tools/setup host lab display
	BUILD=$(BUILD) NETHERCORE_ZX=$(call quote,$(NETHERCORE_ZX)) xvfb-run -a $(NODE) --test \
	    $(if $(ONLY),--test-name-pattern=$(call quote,$(ONLY))) tests/lab/console/player.test.js

lint-js:
	$(Q)$(NPM_BIN)/prettier --log-level warn --check $(JS_FILES)
	$(Q)$(NPM_BIN)/eslint $(filter %.js,$(JS_FILES))
	$(Q)$(NPM_BIN)/tsc -p tools/host

format-js:
	$(Q)$(NPM_BIN)/prettier --log-level warn --write $(JS_FILES)
