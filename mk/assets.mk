# What the compilers of rooms, sprites and sounds have in common.

TEXT_SOURCES := $(wildcard tools/text/*.c)
PNG_SOURCES := $(wildcard tools/png/*.c)

SORT_ASSETS := find -L assets ! -type d 2>&1 | LC_ALL=C awk -f mk/assets.awk
ASSETS := $(sort $(shell $(SORT_ASSETS)))

# $(call find_assets,FOLDERS,PATTERNS) is sorted, since order shapes the output.
find_assets = $(filter $2,$(filter $(addsuffix /%,$1),$(ASSETS)))

# names-in-FOLDER stops the build to name each file there that is not in ASSETS, notes and backups
# apart. Hang that check on the list's .setting file: on a rule that makes several files, make 4.4
# would run the rule every time.
NAME_CHECKS := $(addprefix names-in-,rooms blocks arenas sprites sounds music other)
.PHONY: $(NAME_CHECKS)
$(NAME_CHECKS): names-in-%:
	@$(SORT_ASSETS) check=$* >&2

$(BUILD)/tests/text/lines_test: $(call checked_objects,$(TEXT_SOURCES))
