# shellcheck shell=bash
# Writes down the flight sheet. HiveOS sources this at each start, so it works in a subshell.
# No field is ever read by a shell: jq quotes the values, and xargs splits the extra arguments.

(
    # shellcheck source=packaging/hiveos/h-manifest.conf
    . "$(dirname "${BASH_SOURCE[0]}")/h-manifest.conf"
    umask 077
    # A flight sheet that fails must not leave the previous one in force.
    rm -f "$CUSTOM_CONFIG_FILENAME" "$HEARTH_ARGUMENTS"

    if ! tr '\r' ' ' <<<"${CUSTOM_USER_CONFIG:-}" | xargs -r printf '%s\n' >"$HEARTH_ARGUMENTS"; then
        echo "Hearth: a quote in the extra config arguments is not closed. Correct the flight sheet." >&2
        exit 1
    fi
    tr -s '[:space:]' '\n' <<<"${CUSTOM_URL:-}" | jq --null-input --raw-input \
        --arg user "${CUSTOM_TEMPLATE:-}" --arg pass "${CUSTOM_PASS:-}" --arg algo "${CUSTOM_ALGO:-}" \
        '{pools: [inputs | select(. != "") | {url: ., user: $user, pass: $pass, algo: $algo}]}' \
        >"$CUSTOM_CONFIG_FILENAME"
)
