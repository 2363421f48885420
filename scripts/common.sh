# shellcheck shell=bash
# Shared by the scripts here. Sourcing it moves to the repository's root.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit

# In full, because git cannot fetch a commit by a shortened name.
# shellcheck disable=SC2034 # The scripts that source this use it.
released=1541d8f6caf41e775881824da1de815488c42d88

# Installs whichever of these Debian or Ubuntu packages are missing, and says so first.
need_packages() {
  if ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian or Ubuntu, so these packages are not checked for: $*" >&2
    return
  fi
  local missing=() package as_root=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) =~ (^|[[:space:]])installed ]] ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  echo "Installing missing system packages with apt-get: ${missing[*]}" >&2
  ((EUID == 0)) || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# What the game needs to build and to open its window.
need_game_packages() {
  need_packages gcc libc6-dev pkg-config libasound2-dev libudev-dev libwayland-dev libxkbcommon-dev \
    libxkbcommon-x11-0 libx11-xcb1 libxcursor1 libxi6 libvulkan1 mesa-vulkan-drivers
}

target_dir() {
  cargo metadata --no-deps --format-version 1 | sed 's/.*"target_directory":"\([^"]*\)".*/\1/'
}

# Builds our own code as a release would, on the Bevy that the tests use, so that the two need only one.
# Any arguments go to cargo, and the result is in `$(target_dir)/debug`.
build_for_play() {
  local setting settings=()
  for setting in opt-level=3 debug-assertions=false overflow-checks=false incremental=false; do
    settings+=(--config "profile.dev.package.otau.$setting")
  done
  cargo build --locked "${settings[@]}" "$@"
}

# Starts a virtual display and a scratch folder, which both go when the script ends.
start_display() {
  need_packages xvfb xdotool
  scratch=$(mktemp -d)
  mkfifo "$scratch/display"
  Xvfb -displayfd 3 -noreset -screen 0 2600x1500x24 3>"$scratch/display" 2>/dev/null &
  display_process=$!
  trap 'kill "$display_process"; rm -rf "$scratch"' EXIT
  DISPLAY=:$(head -n 1 "$scratch/display")
  export DISPLAY
  unset WAYLAND_DISPLAY
  xdotool mousemove 2599 1499
}

# Adds a rustup component or target if it is missing. Without rustup it is taken to be there.
need_rust_part() {
  command -v rustup >/dev/null || return 0
  [[ $(rustup "$1" list --installed) == *"$2"* ]] || rustup "$1" add "$2"
}

# The linter, type checker and browser driver for web/.
need_web_tools() {
  command -v npm >/dev/null || need_packages nodejs npm
  [[ web/node_modules/.package-lock.json -nt web/package-lock.json ]] || (cd web && npm ci --no-audit --no-fund)
}

need_browser() {
  [[ -n ${CHROMIUM:-} ]] || command -v chromium chromium-browser google-chrome >/dev/null || need_packages chromium
}

wasm_flags() {
  # Panic messages name their source files, and those names should not tell of this machine.
  printf '%s' "--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}=cargo -C target-feature=+simd128"
}

# Runs `MAKER GAME DRAFT` for each game, then moves the drafts into a folder: `remake FOLDER EXTENSION MAKER GAME…`.
# The library embeds those files, so replacing one early would rebuild it before the next game.
remake() {
  local game
  drafts=$(mktemp -d)
  trap 'rm -rf "$drafts"' EXIT
  for game in "${@:4}"; do
    "$3" "$game" "$drafts/$game.$2"
  done
  mv "$drafts"/* "$1"
}

# Runs two commands at once, since each build has long stretches on one core. The first one's output is shown last.
side_by_side() {
  local log first status=0
  log=$(mktemp)
  "$1" >"$log" 2>&1 &
  first=$!
  "$2" || status=$?
  wait "$first" || status=$?
  cat "$log"
  rm "$log"
  return "$status"
}
