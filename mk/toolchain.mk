# The compilers and flags that every other fragment uses, and the set-up that provides them.

# $(call find_files,FOLDERS,PATTERN) searches to any depth. Sorted, since order shapes the output.
find_files = $(sort $(foreach entry,$(wildcard $(addsuffix /*,$1)), \
    $(filter $2,$(entry)) $(call find_files,$(entry),$2)))

# $(call quote,TEXT) is one word to the shell.
quote = '$(subst ','\'',$1)'

# $(call say,VERB) stands in for a recipe's long commands, which V=1 shows as well.
Q := $(if $(V),,@)
say = @printf '  %-5s %s\n' $1 $@ && mkdir -p $(@D)

# A target that depends on $(BUILD)/settings/NAME is rebuilt whenever $(NAME) changes.
.PHONY: FORCE
.PRECIOUS: $(BUILD)/settings/%
$(BUILD)/settings/%: FORCE
	@mkdir -p $(@D) && value=$(call quote,$($*)) && \
	    { [ -f $@ ] && [ "$$(cat $@)" = "$$value" ] || printf '%s\n' "$$value" > $@; }

# --- Set-up ---

WASI_SDK_PATH ?= $(wildcard /opt/wasi-sdk)
WASM_CC ?= $(if $(WASI_SDK_PATH),$(WASI_SDK_PATH)/bin/)clang
CLANG_FORMAT ?= clang-format
CLANG_TIDY ?= clang-tidy

# The sets of tools/packages.txt that a goal needs besides `cart`.
SETUP_test := test
SETUP_test-native := test
SETUP_lint := test lint
SETUP_lint-c := test lint
SETUP_lint-shell := lint
SETUP_format := lint
SETUP_format-c := lint

# This runs while the Makefile is read, so it is over before any job starts.
GOALS := $(filter-out help clean,$(or $(MAKECMDGOALS),cart))
ifneq ($(GOALS),)
SETUP_ENV := $(foreach name,CC WASM_CC WASM_LD CLANG_FORMAT CLANG_TIDY, \
    $(name)=$(call quote,$($(name))))
SETUP_SETS := $(sort cart $(foreach goal,$(GOALS),$(SETUP_$(goal))))
ifneq ($(shell $(SETUP_ENV) tools/setup $(SETUP_SETS) >&2 && echo ready),ready)
$(error set-up is incomplete; see above)
endif

# The linker that came with the compiler, since only that one is sure to read its LTO objects.
ifndef WASM_LD
WASM_LD := $(shell $(WASM_CC) --target=wasm32 -print-prog-name=wasm-ld)
endif

# As system headers, so that our warnings do not apply to them.
GLIB_CFLAGS := $(patsubst -I%,-isystem %,$(shell pkg-config --cflags glib-2.0))
GLIB_LIBS := $(shell pkg-config --libs glib-2.0)
endif

# --- Flags ---

WERROR ?= -Werror
COMMON_CFLAGS := -std=c17 -Wall -Wextra -Wconversion -Wshadow $(WERROR) -I. -Isrc -I$(BUILD)/gen

# Fused multiply-adds would let generated assets differ from one processor to the next.
TOOL_CFLAGS := $(COMMON_CFLAGS) -O2 -g -ffp-contract=off $(GLIB_CFLAGS)
TOOL_LIBS := $(GLIB_LIBS) -lm

SANITIZE := -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer
CHECKED_CFLAGS := $(COMMON_CFLAGS) -O1 -g $(SANITIZE) -DPLUMMET_CHECKS $(GLIB_CFLAGS)

# --- Native code for other fragments to link (the rules are in native.mk) ---

# The game without its view and audio, plus the prover and the bot: optimised, and sanitised.
NATIVE_LIB := $(BUILD)/native/libplummet.a
CHECKED_LIB := $(BUILD)/checked/libplummet.a

# $(call native_objects,SOURCES) names the objects of any C files, with header dependencies.
native_objects = $(patsubst %.c,$(BUILD)/native/%.o,$1)
checked_objects = $(patsubst %.c,$(BUILD)/checked/%.o,$1)

# What the room compiler links. None of it may include a generated header.
PROVER_SOURCES := $(call find_files,src/core src/world tools/prove,%.c)
PROVER_OBJECTS := $(call native_objects,$(PROVER_SOURCES))

# The recipe for a tool whose prerequisites are its objects and libraries.
define link_tool
$(call say,LINK)
$(Q)$(CC) $(filter %.o %.a,$^) $(TOOL_LIBS) -o $@
endef

# The banks' files in the order of RomBank in ffi/rom.h. A bank that nothing makes is empty.
rom_file = $(or $(filter %/$1.bin,$(ROM_BANKS)),$(BUILD)/gen/empty.bin)
ROM_FILES = $(foreach bank,rooms sprites sounds,$(call rom_file,$(bank)))

$(BUILD)/gen/empty.bin:
	@mkdir -p $(@D) && : > $@
