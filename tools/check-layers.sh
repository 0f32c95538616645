#!/bin/sh
# Includes point one way, and only src/render and src/platform may name GL.
set -eu
later="formats|makers|render|lessons|app|platform"
status=0
for layer in core formats makers render lessons app; do
  grep -rnE "#include \"($later)/" "src/$layer" && status=1
  later=${later#*|}
done
grep -rnE '#include (<GLES|<EGL|"render/gl\.h)' src/core src/formats src/makers src/lessons src/app &&
  status=1
[ $status = 0 ] || echo "These includes point the wrong way." >&2
exit $status
