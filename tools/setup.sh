#!/bin/sh
# Installs what the named groups need: Debian packages where there is apt, then npm's packages.
set -eu

# Each need is "proof:Debian package". The proof is a program on the PATH, or a header.
# ImageMagick's is mogrify, since other programs are called convert too.
needs_of() {
  case $1 in
  base) echo "${CGLM_DIR}/cglm.h:libcglm-dev ${STB_DIR}/stb_image.h:libstb-dev" ;;
  web) emcc -dumpversion 2>/dev/null | grep -q '^[4-9]' || echo "emcc:emscripten clang-22:clang-22" ;;
  native) echo "stdio.h:libc6-dev EGL/egl.h:libegl-dev GLES3/gl3.h:libgles-dev
                :libegl-mesa0 :libgl1-mesa-dri" ;;
  native-tests) echo "cmocka.h:libcmocka-dev astcenc:astcenc mogrify:imagemagick" ;;
  browser-tests) echo "chromium:chromium firefox-esr:firefox-esr xvfb-run:xvfb xauth:xauth" ;;
  lint) echo "clang-format-22:clang-format-22 clang-tidy-22:clang-tidy-22 :libclang-rt-22-dev
              glslangValidator:glslang-tools cmocka.h:libcmocka-dev emcc:emscripten" ;;
  fuzz) echo "clang-22:clang-22 :libclang-rt-22-dev" ;;
  package) echo "zip:zip git:git" ;;
  esac
}

is_debian() { command -v apt-get >/dev/null && command -v dpkg-query >/dev/null; }

is_present() {
  case $1 in
  "") ! is_debian || dpkg-query -W -f '${Status}' "$2" 2>/dev/null | grep -q "ok installed" ;;
  /*) [ -f "$1" ] ;;
  *.h) [ -f "/usr/include/$1" ] || echo "#include <$1>" | cc -E - >/dev/null 2>&1 ;;
  *) command -v "$1" >/dev/null ;;
  esac
}

# Debian 12's own Node.js and GCC are too old, so those two are never installed from here.
require() {
  [ "${3%%.*}" -ge "$2" ] 2>/dev/null && return
  echo "Install $1 $2 or later, then run make again. The PATH has ${3:-none}." >&2
  exit 1
}
require Node.js 26 "$(node -p process.versions.node 2>/dev/null)"
case " $* " in *" native "*) require GCC 16 "$(${CC:-cc} -dumpversion 2>/dev/null)" ;; esac

packages=""
described=""
for need in $(for group in base "$@"; do needs_of "$group"; done); do
  is_present "${need%:*}" "${need##*:}" && continue
  packages="$packages ${need##*:}"
  described="$described\n  ${need%:*} (Debian calls it ${need##*:})"
done

if [ -n "$packages" ]; then
  if ! is_debian; then
    printf 'Install these, then run make again. CGLM_DIR and STB_DIR name the header folders.%b\n' \
      "$described" >&2
    exit 1
  fi
  echo "Installing Debian packages:$packages"
  as_root=$([ "$(id -u)" = 0 ] || echo sudo)
  $as_root apt-get update -qq
  # shellcheck disable=SC2086
  $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $packages
fi

if ! cmp -s package-lock.json node_modules/.installed-lock.json; then
  npm ci --no-audit --no-fund
  cp package-lock.json node_modules/.installed-lock.json
fi
