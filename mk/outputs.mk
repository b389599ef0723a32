# How recipes write files. Make trusts any file that is newer than its sources, so one that a kill
# cut short would never be made again. A recipe therefore writes $(PARTIAL), and ends with
# $(publish), which renames that to the target. Our own tools write aside and rename by themselves.

# The name is hidden, so that no wildcard finds it, and keeps its suffix, which some programs read.
partial = $(dir $1).partial-$(notdir $1)
PARTIAL = $(call partial,$@)

# $(call publish_file,FILE) is for a recipe's other outputs. They go before its target, which is
# what tells make that the recipe has finished.
publish_file = mv -f $(call partial,$1) $1
publish = @$(call publish_file,$@)

# $(call copy_file,FROM,TO)
copy_file = cp -f $1 $(call partial,$2) && $(call publish_file,$2)

# $(call say,VERB) starts a recipe. It stands in for the long commands, which V=1 shows as well.
Q := $(if $(V),,@)
say = @printf '  %-5s %s\n' $1 $@ && mkdir -p $(@D) && rm -f $(PARTIAL)

# $(call compile,VERB,COMPILER AND FLAGS) is the recipe for an object and the list of its headers.
define compile
$(call say,$1)
$(Q)$2 -MMD -MP -MT $@ -MF $(call partial,$(@:.o=.d)) -c $< -o $(PARTIAL)
@$(call publish_file,$(@:.o=.d))
$(publish)
endef

# The recipe for a library. It appends, because objects in different folders may share a name.
define archive
$(call say,AR)
$(Q)$(AR) qcs $(PARTIAL) $(filter %.o,$^)
$(publish)
endef

# A goal that fills a folder writes its files in $(STAGING), between $(start_staging) and
# $(call deliver,FOLDER). They replace those that it delivered last time, and no others.
STAGING = $(BUILD)/staging/$(@F)
start_staging = @rm -rf $(STAGING) && mkdir -p $(STAGING)
deliver = $(Q)tools/build-folder deliver $(STAGING) $1

# A target that depends on FOLDER/NAME.setting is rebuilt whenever $(NAME) changes.
.PHONY: FORCE
.PRECIOUS: %.setting
%.setting: FORCE
	@mkdir -p $(@D) && value=$(call quote,$($(*F))) && \
	    { [ -f $@ ] && [ "$$(cat $@)" = "$$value" ] || \
	    { printf '%s\n' "$$value" > $(PARTIAL) && $(call publish_file,$@); }; }
