#!/usr/bin/env bash
# A bot that takes an invitation and plays random moves, with curl and jq: `examples/bot.sh LINK`.
set -euo pipefail
invitation=${1##*#join=}
game=${1%%#*}api/games/${invitation%-*}

token=$(curl -sS --fail-with-body "$game/join" -d "{\"invitation\": \"${invitation#*-}\", \"name\": \"Bot\"}" | jq -er .token)
seat="Authorization: Bearer $token"

exec 3< <(exec curl -sSN -H "$seat" "$game/events")
trap 'kill $! 2>/dev/null || true' EXIT
while read -r field view <&3; do
  [[ $field == data: ]] || continue
  [[ $(jq .result <<<"$view") == null ]] || exit 0
  move=$(jq -c --argjson pick "$RANDOM" \
    'select(.turn == .you) | {ply: (.moves | length), branch, move: .legal[$pick % (.legal | length)]}' <<<"$view")
  [[ -z $move ]] || curl -sS -H "$seat" "$game/moves" -d "$move" >/dev/null
done
echo "The server went away before the game was over" >&2
exit 1
