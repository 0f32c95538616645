# libFuzzer on each tests/fuzz/NAME_fuzz.c, from seeds that tests/fuzz/seeds.mjs makes.
FUZZ_SECONDS ?= 300
FUZZ_FLAGS := -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all
FUZZERS := $(filter $(ONLY),$(patsubst tests/fuzz/%_fuzz.c,%,$(wildcard tests/fuzz/*_fuzz.c)))

build/fuzz/%.o: %.c | build/include
	@mkdir -p $(@D) && clang-22 $(COMMON) $(FUZZ_FLAGS) -fsanitize=fuzzer-no-link -c $< -o $@
build/fuzz/texelscope.a: $(call objects,fuzz,$(NATIVE))
	@rm -f $@ && $(AR) qcsT $@ $^
build/fuzz/%_fuzz: build/fuzz/tests/fuzz/%_fuzz.o build/fuzz/texelscope.a
	@clang-22 $(FUZZ_FLAGS) -fsanitize=fuzzer $^ $(NATIVE_LIBRARIES) -o $@
build/fuzz/corpus: tests/fuzz/seeds.mjs build/texelscope
	@node $< $@ && touch $@

.PHONY: fuzz
fuzz: $(FUZZERS:%=run-fuzz-%)
run-fuzz-%: build/fuzz/%_fuzz build/fuzz/corpus
	@$< build/fuzz/corpus/$* -max_total_time=$(FUZZ_SECONDS) -max_len=8192 -timeout=20 \
	  -artifact_prefix=build/fuzz/$*- 2>$<.log || { tail -n 40 $<.log; exit 1; }
	@echo "$*: $$(tail -n 1 $<.log)"
