# What every kind of build shares: the sources, the flags and the generated files.
MAKEFLAGS += --no-builtin-rules
.DELETE_ON_ERROR:
.SECONDARY:

sources_in = $(sort $(shell find $(1) -name '*.c'))
stems = $(basename $(notdir $(1)))
objects = $(patsubst %.c,build/$(1)/%.o,$(2))

PORTABLE := $(call sources_in,src/core src/formats src/makers src/render src/lessons src/app)
CODECS := $(call stems,$(wildcard src/formats/codecs/*_codecs.c))
MAKERS := $(call stems,$(wildcard src/makers/*_makers.c))
LESSONS := $(strip $(foreach name,$(subst -,_,$(file <src/lessons/syllabus.txt)),\
  $(call stems,$(wildcard src/lessons/$(name).c))))
SHADERS := $(sort $(wildcard shaders/*.* shaders/lib/*.*))
ASSETS := $(patsubst tools/assets/%.ts,build/assets/%,$(wildcard tools/assets/*.*.ts)) \
  $(addprefix build/,$(filter-out %.md,$(wildcard assets/*)))
TOOL_LIBRARY := $(wildcard tools/lib/*.ts)
TABLES := $(patsubst %,build/generated/%.c,codecs makers shaders lessons)

INCLUDES := -Isrc -isystem build/include -DCGLM_ALL_UNALIGNED
WARNINGS := -Wall -Wextra -Wshadow -Wvla -Wno-missing-field-initializers
COMMON := -std=c23 $(INCLUDES) $(WARNINGS) -fno-math-errno -MMD -MP

# Emscripten cannot be given all of /usr/include.
build/include:
	@mkdir -p $@ && ln -sfn $(abspath $(CGLM_DIR)) $@/cglm && ln -sfn $(abspath $(STB_DIR)) $@/stb

build/assets/%: tools/assets/%.ts $(TOOL_LIBRARY)
	@mkdir -p $(@D) && node $< $@
build/assets/%: assets/%
	@mkdir -p $(@D) && cp $< $@

# Runs every time, and touches the file only if its contents change.
.PHONY: always
write_if_changed = mkdir -p $(@D) && $(1) >$@.new && { cmp -s $@.new $@ && rm $@.new || mv $@.new $@; }
maker_table = tools/registry.sh makers/maker.h Maker maker_lists $(1:%='%[]')
lesson_table = tools/registry.sh lessons/lesson.h Lesson lessons $(1:%=%_lesson)

build/generated/codecs.c: always
	@$(call write_if_changed,tools/registry.sh formats/block_codec.h BlockCodec block_codec_lists \
	  $(CODECS:%='%[]'))
build/generated/makers.c: always
	@$(call write_if_changed,$(call maker_table,$(MAKERS)))
build/generated/lessons.c: always
	@$(call write_if_changed,$(call lesson_table,$(LESSONS)))
build/generated/shaders.c: tools/embed.sh $(SHADERS)
	@mkdir -p $(@D) && $< embedded_shaders shaders $(SHADERS) >$@
build/generated/assets.c: tools/embed.sh $(ASSETS)
	@mkdir -p $(@D) && $< embedded_assets build/assets $(ASSETS) >$@

include $(patsubst %,tools/make/%.mk,native wasm page lint bench fuzz delivery)
-include $(shell find build -name '*.d' 2>/dev/null)
