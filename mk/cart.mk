# The cart: compile, link, optimise, then add the ROM.

OPT ?= -O2
LTO ?= -flto=thin
WASM_OPT ?= wasm-opt
WASM_DIS ?= wasm-dis

# The console snapshots all of memory every tick, so its size is the cost of rollback.
MEMORY_BYTES := 131072
STACK_BYTES := 8192
# Kept in hand, so that the next feature does not have to begin by finding room.
MIN_FREE_BYTES := 8192
# The console's documented limit. An unoptimised cart is only for tests and debuggers.
MAX_CART_BYTES := $(if $(filter -O0,$(OPT)),5000000,4000000)

WASM_DIR := $(CART_DIR)/wasm
DEBUG_DIR := $(CART:.wasm=.debug)
LINK_MAP := $(CART:.wasm=.map)
CART_SOURCES := $(filter-out %_native.c,$(call find_files,cart ffi src,%.c)) $(GENERATED_SOURCES)
FIRST_TABLE := tools/rom/cart/first_table.c
CART_OBJECTS := $(patsubst %.c,$(WASM_DIR)/%.o,$(FIRST_TABLE) $(CART_SOURCES))

# Both lists name the same features. Starting from the MVP keeps a newer compiler from adding any.
CLANG_FEATURES := -mcpu=mvp -mbulk-memory -msign-ext -mnontrapping-fptoint -mmutable-globals
BINARYEN_FEATURES := --mvp-features --enable-bulk-memory --enable-sign-ext \
    --enable-nontrapping-float-to-int --enable-mutable-globals

# -nostdlibinc hides wasi-sdk's libc, so that what builds with it builds with any clang.
CART_CFLAGS := --target=wasm32 $(CLANG_FEATURES) -ffreestanding -nostdlibinc $(COMMON_CFLAGS) \
    -DMEMORY_BYTES=$(MEMORY_BYTES) -DSTACK_BYTES=$(STACK_BYTES) $(if $(filter 1,$(HOST_RNG)),-DHOST_RNG=1)
CART_COMPILE := $(WASM_CC) $(CART_CFLAGS) -g $(OPT) $(LTO) -fno-zero-initialized-in-bss

# The linker is called directly because clang would go on to run any wasm-opt on the PATH.
# With the stack first, an overflow runs off the bottom of memory and traps.
# With no .bss, the tables marked ROM_DATA come last in memory, and tools/rom can cut them off.
# With the cache, it optimises again only the files that an edit reaches.
CART_LINK := $(WASM_LD) --no-entry --stack-first -z stack-size=$(STACK_BYTES) \
    -mllvm -mcpu=mvp -mllvm -nozero-initialized-in-bss \
    --thinlto-cache-dir=$(WASM_DIR)/cache --thinlto-cache-policy=cache_size_bytes=64m $(CART_OBJECTS)

# -g keeps function names, for traps and profiles. They cost the file a little and memory nothing.
CART_OPTIMISE := $(WASM_OPT) $(BINARYEN_FEATURES) $(OPT) --strip-producers -g
CART_FINISH := $(CART_OPTIMISE) $(WASM_DIS) $(ROM_FILES)

.PHONY: cart
cart: $(CART) ## Build the cart, plummet.wasm (the default)

$(WASM_DIR)/%.o: %.c $(WASM_DIR)/CART_COMPILE.setting | $(GENERATED_HEADERS)
	$(call compile,WASM,$(CART_COMPILE) $(FILE_CFLAGS))

# The linker places objects that it need not optimise before all those that it must.
$(WASM_DIR)/$(FIRST_TABLE:.c=.o): private FILE_CFLAGS := -fno-lto

# Ends a command that checks a limit. An earlier cart would be taken for this one, so it goes.
OR_REFUSE_CART = || { rm -f $(CART) $(PARTIAL); exit 1; }

$(WASM_DIR)/linked.wasm: $(CART_OBJECTS) $(WASM_DIR)/CART_LINK.setting
	$(call say,LINK)
	$(Q)$(CART_LINK) -Map=$(call partial,$(LINK_MAP)) -o $(PARTIAL)
	@$(call publish_file,$(LINK_MAP))
	@awk -v total=$(MEMORY_BYTES) -v stack=$(STACK_BYTES) -v min_free=$(MIN_FREE_BYTES) \
	    -v cart=$(CART) -f mk/memory.awk $(LINK_MAP) $(OR_REFUSE_CART)
	$(publish)

$(BUILD)/tools/rom: $(call native_objects,$(wildcard tools/rom/*.c))
	$(link_tool)

# $(call lift_tables,WASM,FOLDER) writes lifted.wasm and tables.bin there.
lift_tables = $(Q)$(BUILD)/tools/rom --lift $1 $2/lifted.wasm $2/tables.bin $(MEMORY_BYTES)

# $(call quick_cart,WASM,BANKS) ends the recipe of a cart that is only for trying things out.
define quick_cart
$(call lift_tables,$1,$(@D))
$(Q)$(BUILD)/tools/rom $(@D)/lifted.wasm $(PARTIAL) $2 $(@D)/tables.bin
$(publish)
endef

# DWARF does not survive as text. It stays behind in DEBUG_DIR, where tools/zx reads the names
# of fields from it. The copy of the cart there says which build it describes.
$(WASM_DIR)/optimised.wasm: $(WASM_DIR)/linked.wasm $(BUILD)/tools/rom $(WASM_DIR)/CART_FINISH.setting \
    mk/names.awk
	$(call say,OPT)
	$(call lift_tables,$<,$(@D))
	$(Q)$(WASM_DIS) $(BINARYEN_FEATURES) $(@D)/lifted.wasm -o $(@D)/lifted.wat
	$(Q)awk -f mk/names.awk $(@D)/lifted.wat > $(@D)/named.wat
	@awk -v stack=$(STACK_BYTES) -f mk/stack.awk $(@D)/named.wat
	$(Q)$(CART_OPTIMISE) $(@D)/named.wat -o $(PARTIAL)
	$(publish)

# The ROM goes in last: wasm-opt would split its segments and track them in mutable globals.
$(CART): $(WASM_DIR)/optimised.wasm $(ROM_FILES) | $(CART_DIR)/manifest.json
	$(call say,ROM)
	$(Q)$(BUILD)/tools/rom $< $(PARTIAL) $(ROM_FILES) $(WASM_DIR)/tables.bin
	@size=$$(($$(wc -c < $(PARTIAL)))); [ $$size -lt $(MAX_CART_BYTES) ] || { echo "$(CART): $$size" \
	    "bytes, but a cart must be under $(MAX_CART_BYTES)" >&2; false; } $(OR_REFUSE_CART)
	@mkdir -p $(DEBUG_DIR) && rm -f $(DEBUG_DIR)/shipped.wasm
	@$(call copy_file,$(WASM_DIR)/linked.wasm,$(DEBUG_DIR)/linked.wasm)
	@$(call copy_file,$(PARTIAL),$(DEBUG_DIR)/shipped.wasm)
	$(publish)

# Without this beside it, the console files a raw cart's saves under the name of its folder.
$(CART_DIR)/manifest.json: cart/manifest.json
	@mkdir -p $(@D) && $(call copy_file,$<,$@)

-include $(CART_OBJECTS:.o=.d)
