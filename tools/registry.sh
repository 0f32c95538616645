#!/bin/sh
# Prints a C table of the named symbols, so that adding a file is enough to register it.
# Usage: registry.sh HEADER TYPE TABLE SYMBOL...   A symbol that is an array ends in [].
set -euf
header=$1 type=$2 table=$3
shift 3
echo "#include \"$header\""
for symbol; do echo "extern const $type $symbol;"; done
echo "const $type *const $table[] = {"
for symbol; do
  case $symbol in
  *"[]") echo "${symbol%??}," ;;
  *) echo "&$symbol," ;;
  esac
done
echo "nullptr};"
