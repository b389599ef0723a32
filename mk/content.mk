# The content: every DEFINE_KIND and the like under src/content, gathered into tables.

CONTENT_FILES := $(call find_files,src/content,%.c)
SHUFFLE_KINDS ?= 0

GENERATED_HEADERS += $(BUILD)/gen/content.h $(BUILD)/gen/chapters.h
GENERATED_SOURCES += $(BUILD)/gen/content.c

# Named as a target, or make 4.4 would delete it as an intermediate file.
$(BUILD)/gen/content.c $(BUILD)/gen/content.h $(BUILD)/gen/chapters.h: $(BUILD)/gen/content.gathered ;

# $(call gather,PART,FILE) leaves a file that is unchanged alone, so that an edit to one creature
# compiles only that creature.
define gather
$(Q)LC_ALL=C awk -v part=$1 -v shuffle=$(SHUFFLE_KINDS) -f mk/content.awk src/content/order.txt \
    $(CONTENT_FILES) > $(call partial,$2)
@if cmp -s $(call partial,$2) $2; then rm $(call partial,$2); else $(call publish_file,$2); fi
endef

$(BUILD)/gen/content.gathered: $(CONTENT_FILES) src/content/order.txt mk/content.awk \
    $(BUILD)/gen/CONTENT_FILES.setting $(BUILD)/gen/SHUFFLE_KINDS.setting
	$(call gather,header,$(@D)/content.h)
	$(call gather,chapters,$(@D)/chapters.h)
	$(call gather,tables,$(@D)/content.c)
	@touch $@
