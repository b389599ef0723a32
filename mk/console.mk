# The cart on the real console and the files to hand out (docs/console.md), and new carts.

PLAYERS ?= 1
DIST := $(BUILD)/dist

.PHONY: play install dist new-cart

play: $(CART) ## Play on the console's own player; PLAYERS=2 for two on one couch
	$(Q)tools/console play $(CART) $(call quote,$(PLAYERS)) $(PLAY_FLAGS)

install: $(CART) ## Put the cart in the console's library
	$(Q)tools/console install $(CART) cart/nether.toml

dist: $(CART) page ## Gather the cart, the page, the icon and the .nczx in build/dist
	$(start_staging)
	$(Q)cp $(CART) $(CART_DIR)/manifest.json $(PAGE) cart/icon.png LICENSE-* $(STAGING)
	$(Q)tools/console pack $(CART) cart/nether.toml $(STAGING)/plummet.nczx
	$(Q)rm -f $(DIST)/plummet.nczx
	$(call deliver,$(DIST))
	@echo "Wrote $(DIST)"

new-cart: ## Start a cart of your own, in a new folder: DIR=../my-game [TEMPLATE=platformer]
	$(Q)tools/new-cart $(call quote,$(value DIR)) $(call quote,$(value TEMPLATE))
