#!/usr/bin/env bash
# Mines in the foreground, with what h-config.sh wrote down.
set -eu
# shellcheck source=packaging/hiveos/h-manifest.conf
. "$(dirname "${BASH_SOURCE[0]}")/h-manifest.conf"

log=$CUSTOM_LOG_BASENAME.log
mkdir -p "$(dirname "$log")"
# What stops Hearth before it has opened the log belongs there too.
exec 2> >(tee -a "$log" >&2)

if [[ ! -f $CUSTOM_CONFIG_FILENAME ]]; then
    echo "Hearth has no flight sheet to mine with. Check the quotes in its extra config arguments." >&2
    exit 2
fi
mapfile -t extra <"$HEARTH_ARGUMENTS"
export HEARTH_HOME=${HEARTH_HOME:-$HEARTH_FOLDER/data}
exec "$HEARTH_FOLDER/hearth-cli" mine --config "$CUSTOM_CONFIG_FILENAME" --no-expand \
    --http-port "$HEARTH_API_PORT" --log-file "$log" ${extra[@]+"${extra[@]}"}
