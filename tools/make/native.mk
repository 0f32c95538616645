# The command line, and the native tests under ASan and UBSan.
NATIVE := $(PORTABLE) $(TABLES) $(call sources_in,src/platform/native) build/generated/assets.c
NATIVE_LIBRARIES := -lEGL -lGLESv2 -lm
CFLAGS ?= -O2
SANITIZE := -O1 -g1 -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all
TEST_SECONDS ?= 600
PREFIX ?= /usr/local

build/native/%.o: %.c | build/include
	@mkdir -p $(@D) && $(CC) $(COMMON) $(CFLAGS) -c $< -o $@
build/checked/%.o: %.c | build/include
	@mkdir -p $(@D) && $(CC) $(COMMON) -Werror -Itests/native $(SANITIZE) -c $< -o $@
# stb's JPEG writer shifts bits out of a signed buffer, which GCC defines.
build/checked/src/formats/png_write.o: SANITIZE += -fno-sanitize=shift-base

build/texelscope: $(call objects,native,$(NATIVE) $(call sources_in,src/platform/cli))
	@echo "link $@" && $(CC) $^ $(LDFLAGS) $(NATIVE_LIBRARIES) -o $@

build/checked/texelscope.a: $(call objects,checked,$(NATIVE) $(call sources_in,tests/native/support))
	@rm -f $@ && $(AR) qcsT $@ $^
build/tests/%: build/checked/tests/native/%_test.o build/checked/texelscope.a
	@mkdir -p $(@D) && $(CC) $(SANITIZE) $^ -lcmocka $(NATIVE_LIBRARIES) -o $@

# ONLY="mips sampler" picks tests by name.
ONLY ?= %
NATIVE_TESTS := $(filter $(ONLY),$(patsubst tests/native/%_test.c,%,$(wildcard tests/native/*_test.c)))
CLI_TESTS := $(filter $(ONLY:%=tests/cli/%.test.mjs),$(wildcard tests/cli/*.test.mjs))

# Most of the tests' time goes on llvmpipe compiling shaders that then draw few pixels.
test-native test-browser: export GALLIVM_PERF := nopt

# The sweep is the longest by far, so it starts first.
.PHONY: test-native test-cli install
test-native: $(addprefix run-test-,$(filter sweep,$(NATIVE_TESTS)) $(NATIVE_TESTS)) \
  $(if $(CLI_TESTS),test-cli)
run-test-%: build/tests/%
	@timeout $(TEST_SECONDS) $< >$<.log 2>&1; status=$$?; cat $<.log; exit $$status
test-cli: build/texelscope
	@node --test --test-reporter=spec $(CLI_TESTS)

install: build/texelscope
	install -d "$(DESTDIR)$(PREFIX)/bin" && install $< "$(DESTDIR)$(PREFIX)/bin/texelscope"
