// Reads the command line, and turns a command's error into one line and an exit status.
#include "core/text.h"
#include "core/vector.h"
#include "platform/cli/command.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#define SCENE_OPTIONS "--size --file "
#define SCENE_HELP                                                                                 \
  "STATE is a link's fragment, such as 'lesson=filtering&min=nearest&yaw=30'.\n"                   \
  "  --size WxH   the picture's size in pixels (default 960x540)\n"                                \
  "  --file PATH  one of your own pictures or models, or a folder; may be repeated\n"
#define RAW_HELP "  --raw WxH:FORMAT  the layout of a headerless .raw file, such as 256x128:rgb8\n"

typedef struct {
  const char *name, *usage, *summary, *details;
  int operand_count;
  const char *options;
  bool (*run)(const Arguments *arguments, Error *error);
} Command;

static const Command commands[] = {
    {"list", "", "Print every lesson and its parameters as JSON.", "", 0, "", command_list},
    {"render", "STATE -o OUT.png", "Draw a state.", SCENE_HELP, 1, SCENE_OPTIONS "-o --output ",
     command_render},
    {"probe", "STATE X Y", "Explain one pixel, counted from the top left, as JSON.", SCENE_HELP, 3,
     SCENE_OPTIONS, command_probe},
    {"measure", "STATE", "Print RMSE, PSNR and flicker against the ground truth as JSON.",
     SCENE_HELP, 1, SCENE_OPTIONS, command_measure},
    {"info", "FILE", "Check a whole picture, texture file or model, and describe it as JSON.",
     RAW_HELP, 1, "--raw ", command_info},
    {"convert", "IN OUT", "Convert a picture. OUT ends in .png, .dds, .ktx2 or .astc.",
     "  --format NAME     how to store the texels, such as bc1, bc7, etc2, astc-6x6 or rgba8\n"
     "  --quality LEVEL   fast (default) or best\n"
     "  --level N         the mip level to write (default 0), generated if IN has none\n" RAW_HELP,
     2, "--format --quality --level --raw ", command_convert},
};

static void print_overview(FILE *stream) {
  fputs("Texelscope, a texture-mapping lab.\n\nUsage:\n", stream);
  for (const Command *command = commands; command < commands + COUNT_OF(commands); command++)
    fprintf(stream, "  texelscope %-7s %-16s  %s\n", command->name, command->usage,
            command->summary);
  fputs("\nEvery command has --help. Exit status is 1 for bad input and 2 for bad usage.\n",
        stream);
}

static bool is_help(const char *word) { return same_text(word, "--help") || same_text(word, "-h"); }

// nullptr unless the command takes this option.
static const char **option_slot(const Command *command, const char *name, Arguments *arguments) {
  char spaced[24];
  snprintf(spaced, sizeof spaced, "%.*s ", (int)strcspn(name, "="), name);
  const struct {
    const char *name, **slot;
  } options[] = {
      {"-o ", &arguments->output},     {"--output ", &arguments->output},
      {"--size ", &arguments->size},   {"--format ", &arguments->format},
      {"--level ", &arguments->level}, {"--quality ", &arguments->quality},
      {"--raw ", &arguments->raw},     {"--file ", &arguments->files[arguments->file_count]}};
  for (int i = 0; i < COUNT_OF(options); i++)
    if (same_text(options[i].name, spaced) && strstr(command->options, spaced))
      return options[i].slot;
  return nullptr;
}

static bool parse(const Command *command, char **words, Arguments *arguments, Error *error) {
  int count = 0;
  for (bool options_ended = false; *words; words++) {
    const char *word = *words;
    if (options_ended || word[0] != '-' || !word[1] || isdigit((unsigned char)word[1])) {
      if (count == command->operand_count)
        return FAIL(error, ERROR_USAGE, "there is one argument too many, \"%s\"", word);
      arguments->operands[count++] = word;
      continue;
    }
    options_ended = same_text(word, "--");
    if (options_ended) continue;
    const char **slot = option_slot(command, word, arguments);
    if (!slot) return FAIL(error, ERROR_USAGE, "there is no option %s", word);
    *slot = strchr(word, '=') ? strchr(word, '=') + 1 : *++words;
    if (!*slot) return FAIL(error, ERROR_USAGE, "%s needs a value", word);
    arguments->file_count += arguments->files[arguments->file_count] != nullptr;
    if (arguments->file_count == MAX_FILE_OPTIONS)
      return FAIL(error, ERROR_USAGE, "there are too many files: give their folder instead");
  }
  return count == command->operand_count || FAIL(error, ERROR_USAGE, "an argument is missing");
}

static int run(const Command *command, char **words) {
  for (char **word = words; *word; word++) {
    if (!is_help(*word)) continue;
    printf("Usage: texelscope %s %s\n\n%s\n%s", command->name, command->usage, command->summary,
           command->details);
    return 0;
  }
  Arguments arguments = {};
  Error error = {};
  if (parse(command, words, &arguments, &error) && command->run(&arguments, &error) &&
      (fflush(stdout) == 0 || FAIL(&error, ERROR_BAD_FILE, "the output could not be written")))
    return 0;
  for (char *letter = error.message; *letter; letter++)
    if ((unsigned char)*letter < ' ') *letter = ' ';
  if (error.code == ERROR_USAGE)
    fprintf(stderr, "texelscope %s: %s (usage: texelscope %s %s)\n", command->name, error.message,
            command->name, command->usage);
  else
    fprintf(stderr, "texelscope: %s\n", error.message);
  return error.code == ERROR_USAGE ? 2 : 1;
}

int main(int count, char **words) {
  if (count < 2 || is_help(words[1]) || same_text(words[1], "help")) {
    print_overview(count < 2 ? stderr : stdout);
    return count < 2 ? 2 : 0;
  }
  for (const Command *command = commands; command < commands + COUNT_OF(commands); command++)
    if (same_text(command->name, words[1])) return run(command, words + 2);
  fprintf(stderr, "texelscope: there is no command \"%s\" (see texelscope --help)\n", words[1]);
  return 2;
}
