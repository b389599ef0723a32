# The reference host: the page that plays the cart, and everything written in JavaScript.

PAGE := $(BUILD)/plummet.html
HOST_SOURCES := $(call find_files,tools/host,%.js %.html %.css)
JS_FILES := eslint.config.js $(HOST_SOURCES) $(call find_files,tests,%.js)
NPM_BIN := node_modules/.bin

# The cart wipes its stack, so measuring how much it uses takes a build that does not.
KEEP_STACK_DIR := $(BUILD)/keep-stack

.PHONY: page run keep-stack test-js lint-js format-js

page: $(PAGE) ## Build plummet.html, one file that plays the cart in a browser

$(PAGE): $(CART) cart/controls.json $(HOST_SOURCES)
	$(call say,PAGE)
	$(Q)tools/zx page $< --controls cart/controls.json --out $@ \
	    $(if $(filter 1,$(HOST_RNG)),--seed-random)

run: $(PAGE) ## Build the page and open it
	@echo "Plummet is ready to play in a browser: $(abspath $(PAGE))"
	@if [ "$$(uname)" = Darwin ]; then open $(PAGE); \
	elif [ -n "$$DISPLAY$$WAYLAND_DISPLAY" ]; then xdg-open $(PAGE) > /dev/null 2>&1 & fi

keep-stack: $(CART)
	$(Q)$(MAKE) cart CART_DIR=$(KEEP_STACK_DIR) WASM_CC=$(call quote,$(WASM_CC) -DKEEP_STACK)

test-js: $(CART) $(PAGE) keep-stack ## Test the host, the page in Chromium, and the shipped cart
	@tools/setup host browser
	BUILD=$(BUILD) node --test tests/host/*.test.js tests/cart/*.test.js tests/page/*.test.js

lint-js:
	$(Q)$(NPM_BIN)/prettier --log-level warn --check $(JS_FILES)
	$(Q)$(NPM_BIN)/eslint $(filter %.js,$(JS_FILES))
	$(Q)$(NPM_BIN)/tsc -p tools/host

format-js:
	$(Q)$(NPM_BIN)/prettier --log-level warn --write $(JS_FILES)
