# For whoever designs rooms: Tiled, and one room to look at and play. docs/rooms.md is the manual.

ART_OBJECTS := $(call native_objects,tools/tiled/picture.c tools/tiled/marks.c $(PNG_SOURCES) \
    tools/sprites/art.c)
PREVIEW_SOURCES := $(filter-out %/cart.c,$(wildcard tools/rooms/preview/*.c))
$(ART_OBJECTS) $(call native_objects,tools/tiled/main.c $(PREVIEW_SOURCES)): | $(BUILD)/gen/sprites.h
$(BUILD)/tools/tileset $(BUILD)/tools/preview: private TOOL_LIBS += $$(pkg-config --libs libpng liblz4)

# As it was typed, so that no character of a file's name means anything to make.
CHOSEN_FILE := $(call quote,$(value FILE))

.PHONY: tiled room try test-design lint-tiled format-tiled

# --- Tiled ---

EXTENSION := $(BUILD)/tiled/extensions/plummet
EXTENSION_SOURCES := $(wildcard tools/tiled/extension/*.mjs)

$(BUILD)/tools/tileset: $(call native_objects,tools/tiled/main.c tools/rooms/legend.c $(TEXT_SOURCES)) \
    $(ART_OBJECTS)
	$(link_tool)

EXTENSION_SCRIPTS := $(addprefix $(EXTENSION)/,$(notdir $(EXTENSION_SOURCES)))
$(EXTENSION_SCRIPTS): $(EXTENSION)/%: tools/tiled/extension/%
	@mkdir -p $(@D) && $(call copy_file,$<,$@)

$(EXTENSION)/marks.tsx: $(BUILD)/tools/tileset $(BUILD)/gen/sprites.bin $(EXTENSION_SCRIPTS)
	$(call say,TILES)
	$(Q)$< $(BUILD)/gen/sprites.bin $(@D)

tiled: $(EXTENSION)/marks.tsx ## Teach the Tiled editor about rooms; FILE= also opens one
	@folder=$${XDG_CONFIG_HOME:-$$HOME/.config}/tiled/extensions; \
	[ "$$(uname)" != Darwin ] || folder=$$HOME/Library/Preferences/Tiled/extensions; \
	mkdir -p "$$folder/plummet" || exit; \
	for file in $(EXTENSION_SCRIPTS) $(EXTENSION)/marks.png $<; do \
	    cp -f $$file "$$folder/plummet/.partial" && \
	    mv -f "$$folder/plummet/.partial" "$$folder/plummet/$${file##*/}" || exit; \
	done; \
	echo "Installed in $$folder/plummet"
	$(if $(value FILE),$(Q)tiled -- $(CHOSEN_FILE))

# --- One room ---

ROOM_DIR := $(BUILD)/room
ROOM_HOOKS := $(ROOM_DIR)/hooks.o

# Nothing here depends on the other rooms, so one that is half drawn holds nothing up.
$(BUILD)/tools/preview: $(call native_objects,$(PREVIEW_SOURCES) $(ROOM_TOOL_SOURCES)) \
    $(PROVER_OBJECTS) $(ART_OBJECTS)
	$(link_tool)

$(ROOM_DIR)/rooms.bin: $(BUILD)/tools/preview $(BUILD)/gen/sprites.bin FORCE
	$(if $(value FILE),,$(error name a room, as in: make room FILE=assets/rooms/mines/winze.room))
	$(Q)mkdir -p $(@D) && $< $(CHOSEN_FILE) $(BUILD)/gen/sprites.bin $(@D) $(ROOM_FILES)

TRIED_KIND := NONE
$(ROOM_DIR)/linked.wasm: tools/rooms/preview/cart.c $(CART_OBJECTS) $(WASM_DIR)/CART_LINK.setting \
    $(if $(filter NONE,$(TRIED_KIND)),,FORCE)
	$(call say,LINK)
	$(Q)$(CART_COMPILE) -DTRIED_KIND=THING_$(TRIED_KIND) -c $< -o $(ROOM_HOOKS)
	$(Q)$(CART_LINK) $(ROOM_HOOKS) --wrap=floor_spec --wrap=app_start --wrap=spawn_kind_in_slot \
	    --lto-O1 --strip-debug \
	    -o $(PARTIAL)
	$(publish)

ROOM_BANKS := $(patsubst %/rooms.bin,$(ROOM_DIR)/rooms.bin,$(ROM_FILES))
$(ROOM_DIR)/room.wasm: $(ROOM_DIR)/linked.wasm $(BUILD)/tools/rom $(ROOM_BANKS)
	$(call quick_cart,$<,$(ROOM_BANKS))

# With an id of its own, so that trying a room sets no records in the real game.
$(ROOM_DIR)/room.html: $(ROOM_DIR)/room.wasm cart/controls.json
	$(Q)sed 's/"id": "plummet/&-room/' cart/controls.json > $(@D)/controls.json
	$(Q)tools/zx page $< --controls $(@D)/controls.json --out $(PARTIAL)
	$(publish)

room: $(ROOM_DIR)/room.html ## Prove, picture and play one room or block: FILE=assets/rooms/...
	@echo "Its variants: $(abspath $(ROOM_DIR)/room.png)"
	@echo "Play it:      $(abspath $<)"
	@$(call open_in_browser,$<)
	@cat $(ROOM_DIR)/faults.txt >&2 && [ ! -s $(ROOM_DIR)/faults.txt ]

# --- One creature, trap or item ---

TRY_DIR := $(WATCH_DIR)/try

try: $(BUILD)/gen/content.h ## Play a test room with one creature, trap or item: KIND=mortar_toad
	@kind=$$(tools/find-kind $< $(call quote,$(value KIND))) && \
	    $(MAKE) $(TRY_DIR)/room.html $(QUICK) ROOM_DIR=$(TRY_DIR) FILE=tools/rooms/preview/try.room \
	    TRIED_KIND=$$kind
	@echo "Play it: $(abspath $(TRY_DIR)/room.html)"
	@$(call open_in_browser,$(TRY_DIR)/room.html)

# --- Checks ---

$(BUILD)/tests/rooms/stage_test: $(call checked_objects,tools/rooms/preview/stage.c)

test: test-design
test-design: $(BUILD)/tools/preview $(ROOM_DIR)/linked.wasm $(CART)
test-design: $(EXTENSION)/marks.tsx ## Test the extension in Tiled itself, and `make room`
	BUILD=$(BUILD) $(NODE) --test tests/tiled/*.test.js tests/rooms/*.test.js

TILED_SCRIPTS := $(EXTENSION_SOURCES) $(wildcard tests/tiled/*.mjs)
lint-js: lint-tiled
lint-tiled:
	$(Q)$(NPM_BIN)/prettier --log-level warn --check $(TILED_SCRIPTS)
	$(Q)$(NPM_BIN)/eslint $(TILED_SCRIPTS)
	$(Q)$(NPM_BIN)/tsc -p tools/tiled

format-js: format-tiled
format-tiled:
	$(Q)$(NPM_BIN)/prettier --log-level warn --write $(TILED_SCRIPTS)
