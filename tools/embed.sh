#!/bin/sh
# Prints a C table of files for core/embedded.h. Usage: embed.sh TABLE ROOT FILE...
set -euf
table=$1 root=$2
shift 2
echo '#include "core/embedded.h"'
i=0
for path; do
  printf 'static const unsigned char file%d[] = {\n#embed "../../%s" suffix(,)\n0};\n' $((i += 1)) "$path"
done
echo "const Embedded $table[] = {"
i=0
for path; do
  i=$((i + 1))
  echo "{\"${path#"$root"/}\", (const char *)file$i, sizeof file$i - 1},"
done
echo "{}};"
