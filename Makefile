# The public goals install what they need, then build in a second make, which sees the new tools.
export CGLM_DIR ?= /usr/include/cglm
export STB_DIR ?= /usr/include/stb
export SAMPLES ?= ../shared/samples
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
BUILD := $(MAKE) --no-print-directory -j$(JOBS) -f tools/make/build.mk

.PHONY: all run test test-native test-browser lint format bench fuzz package install clean

all:
	@tools/setup.sh web native
	@$(BUILD) page build/texelscope

run:
	@tools/setup.sh web
	@$(BUILD) page
	@node tools/serve.ts dist

test:
	@tools/setup.sh web native native-tests browser-tests
	@$(BUILD) test-native page
	@$(BUILD) test-browser

test-native:
	@tools/setup.sh native native-tests
	@$(BUILD) $@

test-browser bench:
	@tools/setup.sh web native native-tests browser-tests
	@$(BUILD) $@

lint format:
	@tools/setup.sh native lint
	@$(BUILD) $@

fuzz:
	@tools/setup.sh native fuzz
	@$(BUILD) $@

package:
	@tools/setup.sh web package
	@$(BUILD) $@

install:
	@tools/setup.sh native
	@$(BUILD) $@

clean:
	rm -rf build dist

# Any one product, such as build/texelscope.
build/%: always
	@$(BUILD) $@
always:
