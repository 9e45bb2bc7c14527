# shellcheck shell=bash disable=SC2034
# Sets khs and stats. HiveOS's agent sources this at each poll, so the rest is done in a subshell.

hearth_report=$(
    # shellcheck source=packaging/hiveos/h-manifest.conf
    . "$(dirname "${BASH_SOURCE[0]}")/h-manifest.conf"
    host=127.0.0.1 port=$HEARTH_API_PORT header=Authorization: previous=
    # The flight sheet may have moved the API or given it a token.
    while IFS= read -r argument; do
        [[ $argument == --http-*=* ]] && previous=${argument%%=*} argument=${argument#*=}
        case $previous:$argument in
        --http-port:*) port=$argument ;;
        --http-access-token:?*) header="Authorization: Bearer $argument" ;;
        --http-host:0.0.0.0) ;;
        --http-host:::) host='[::1]' ;;
        --http-host:*:*) host=[${argument//[][]/}] ;;
        --http-host:*) host=$argument ;;
        esac
        previous=$argument
    done <"$HEARTH_ARGUMENTS"
    curl --silent --fail --globoff --noproxy '*' --max-time "${API_TIMEOUT:-5}" \
        --header "$header" "http://$host:$port/hiveos"
) || hearth_report='{}'

khs=$(jq '.khs // 0' <<<"$hearth_report") || khs=0
stats=$(jq --compact-output .stats <<<"$hearth_report") || stats=null
unset hearth_report
