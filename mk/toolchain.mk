# The compilers and flags that every other fragment uses, and the set-up that provides them.

# $(call find_files,FOLDERS,PATTERN) searches to any depth. Sorted, since order shapes the output.
find_files = $(sort $(foreach entry,$(wildcard $(addsuffix /*,$1)), \
    $(filter $2,$(entry)) $(call find_files,$(entry),$2)))

# $(call quote,TEXT) is one word to the shell.
quote = '$(subst ','\'',$1)'

# $(call open_in_browser,FILE) does nothing where there is no desktop, or with OPEN=0.
open_in_browser = $(if $(filter 0,$(OPEN)),:,if [ "$$(uname)" = Darwin ]; then open $1; \
    elif [ -n "$$DISPLAY$$WAYLAND_DISPLAY" ]; then xdg-open $1 > /dev/null 2>&1 & fi)

# --- Set-up ---

# Pinned, because each version formats and warns a little differently.
CLANG_FORMAT ?= clang-format-19
CLANG_TIDY ?= clang-tidy-19

# The sets of tools/packages.txt that each goal needs. A file needs `cart`. Any other goal that is not
# listed gets `cart` and `host`, so a new one works on a fresh machine without a line here.
$(foreach goal,cart floors test-floors regen census audition play install,$(eval SETUP_$(goal) := cart))
SETUP_tiled := cart tiled
SETUP_test := cart host browser test tiled lab
SETUP_test-native := cart test
SETUP_test-engine := cart test
SETUP_test-design := cart host tiled
SETUP_test-js := cart host browser lab
SETUP_test-build := cart host browser test lab
SETUP_lint := cart host test lint
SETUP_lint-c := cart test lint
SETUP_lint-format := lint
SETUP_lint-includes := lint
SETUP_lint-shell := lint
SETUP_lint-js := host
SETUP_format := host lint
SETUP_format-c := lint
SETUP_format-js := host
SETUP_clangd := cart test
SETUP_bench := cart host browser bench

# Make before 4.4 does not pass its own variables to $(shell).
SETUP := $(foreach name,CC WASI_SDK_PATH WASM_CC WASM_LD WASM_OPT CLANG_FORMAT CLANG_TIDY CHROMIUM, \
    $(if $($(name)),$(name)=$(call quote,$($(name))))) tools/setup

# This runs while the Makefile is read, so it is over before any job starts. A make that another
# has started may be told to skip it.
GOALS := $(filter-out help clean new-cart,$(or $(MAKECMDGOALS),cart))
SETUP_SETS := $(sort $(foreach goal,$(GOALS),\
    $(or $(SETUP_$(goal)),cart $(if $(findstring /,$(goal)),,host))))
ifneq ($(if $(SETUP_DONE),,$(if $(GOALS),$(shell $(SETUP) $(SETUP_SETS) || echo failed))),)
$(error set-up is incomplete; see above)
endif

# A mistyped BUILD or CART_DIR must not cost the files of some other folder.
BUILD_FOLDERS := $(foreach folder,$(sort $(BUILD) $(CART_DIR)),$(call quote,$(folder)))
ifneq ($(if $(GOALS),$(shell tools/build-folder claim $(BUILD_FOLDERS) || echo failed)),)
$(error nothing was built; see above)
endif

ifneq ($(filter cart,$(SETUP_SETS)),)
override WASM_CC := $(shell $(SETUP) --print WASM_CC)
override WASM_LD := $(shell $(SETUP) --print WASM_LD)

# As system headers, so that our warnings do not apply to them.
GLIB_CFLAGS := $(patsubst -I%,-isystem %,$(shell pkg-config --cflags glib-2.0 libpng xpm sndfile samplerate))
GLIB_LIBS := $(shell pkg-config --libs glib-2.0)
endif

# --- Flags ---

WERROR ?= -Werror
WARNINGS := -std=c17 -Wall -Wextra -Wconversion -Wshadow $(WERROR)
COMMON_CFLAGS := $(WARNINGS) -I. -Isrc -I$(BUILD)/gen

# Fused multiply-adds would let generated assets differ from one processor to the next.
TOOL_CFLAGS := $(COMMON_CFLAGS) -O2 -g -ffp-contract=off $(GLIB_CFLAGS)
TOOL_LIBS := $(GLIB_LIBS) -lm

SANITIZE := -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer
CHECKED_CFLAGS := $(COMMON_CFLAGS) -O1 -g $(SANITIZE) -DENGINE_CHECKS $(GLIB_CFLAGS)

# --- Native code for other fragments to link (the rules are in native.mk) ---

# The game without its drawing and sound, plus the prover and the bot: optimised, and sanitised.
NATIVE_LIB := $(BUILD)/native/libplummet.a
CHECKED_LIB := $(BUILD)/checked/libplummet.a

# $(call native_objects,SOURCES) names the objects of any C files, with header dependencies.
native_objects = $(patsubst %.c,$(BUILD)/native/%.o,$1)
checked_objects = $(patsubst %.c,$(BUILD)/checked/%.o,$1)

# What the room compiler links. None of it may include a generated header.
PROVER_SOURCES := $(call find_files,tools/prove,%.c) $(wildcard src/game/tile.c \
    $(addprefix src/engine/,hash.c world/body.c world/lift.c world/tilemap.c) src/game/sim/player/mover*.c)
PROVER_OBJECTS := $(call native_objects,$(PROVER_SOURCES))

# The recipe for a tool whose prerequisites are its objects and libraries.
define link_tool
$(call say,LINK)
$(Q)$(CC) $(filter %.o %.a,$^) $(TOOL_LIBS) -o $(PARTIAL)
$(publish)
endef

# The same for a test, with the sanitizers and cmocka.
define link_test
$(call say,LINK)
$(Q)$(CC) $(SANITIZE) $(filter %.o,$^) $(filter %.a,$^) $(TOOL_LIBS) \
    $$(pkg-config --libs cmocka) -o $(PARTIAL)
$(publish)
endef

# The banks' files, in the order of RomBank in ffi/rom.h. The last bank comes from the cart itself.
rom_file = $(BUILD)/gen/$1.bin
ROM_FILES := $(foreach bank,rooms sprites sounds,$(call rom_file,$(bank)))
