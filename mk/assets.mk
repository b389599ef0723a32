# What the compilers of rooms, sprites and sounds have in common.

TEXT_SOURCES := $(wildcard tools/text/*.c)

# Make or the shell would take a name such as "winze (copy).room" apart. So such a file is left out
# of every list, and names-in-FOLDER stops the build to say so. Hang that check on the list's
# .setting file: on a rule that makes several files, make 4.4 would run the rule every time.
HASH := \#
UNFIT_PATH := -path $(call quote,*[][ ()'"`$$&;:$(HASH)*?<>|\\=%]*)
ASSET_NAME := ! -path '*/.*' \( -name '*.room' -o -name '*.block' -o -name '*.xpm' \
    -o -name '*.recipes' -o -name '*.score' \)
ASSETS := $(sort $(shell find -L assets $(ASSET_NAME) ! $(UNFIT_PATH)))

# $(call find_assets,FOLDERS,PATTERNS) is sorted, since order shapes the output.
find_assets = $(filter $2,$(filter $(addsuffix /%,$1),$(ASSETS)))

NAME_CHECKS := $(addprefix names-in-,rooms blocks sprites sounds music)
.PHONY: $(NAME_CHECKS)
$(NAME_CHECKS): names-in-%:
	@! find -L assets/$* $(ASSET_NAME) $(UNFIT_PATH) | \
	    sed 's/$$/: rename it, with no spaces or punctuation but . - and _/' | grep . >&2

$(BUILD)/tests/text/lines_test: $(call checked_objects,$(TEXT_SOURCES))
