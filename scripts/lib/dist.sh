# shellcheck shell=bash
# What the packaging scripts share. They run in the project's root.

# shellcheck source=scripts/lib/packages.sh
. scripts/lib/packages.sh
# shellcheck source=scripts/lib/notices.sh
. scripts/lib/notices.sh

# Ends the script with a cause and a remedy.
fail() {
    printf '%s\n' "$@" >&2
    exit 1
}

# Each argument is PROGRAM:DEBIAN_PACKAGE. Names all that are missing.
need_tools() {
    local tool programs=() packages=()
    need_cargo
    for tool in "$@"; do
        command -v "${tool%:*}" >/dev/null && continue
        programs+=("${tool%:*}")
        packages+=("${tool#*:}")
    done
    ((${#programs[@]} == 0)) ||
        fail "Not on the PATH: ${programs[*]}" "On Debian or Ubuntu: sudo apt install ${packages[*]}"
}

# Prints what the jq filter $1 selects from cargo's description of the project.
project() {
    cargo metadata --no-deps --format-version 1 | jq -r "$1"
}

# Prints the folder that cargo fills for the profile $1 and, if given, the target $2.
built_folder() {
    local folder=$1
    [[ $1 == dev ]] && folder=debug
    echo "$(project .target_directory)/${2:+$2/}$folder"
}

# Lists the sums of all that is in the folder $1.
write_sums() (
    cd "$1" && sha256sum -- hearth* | tee SHA256SUMS
)

# Prints strip's flag for the profile $1. Symbols are for crash reports, but double an unoptimised build.
strip_flag() {
    if [[ $1 == dev ]]; then echo --strip-all; else echo --strip-debug; fi
}

# Sets profile, out and cargo_arguments from the command line.
# shellcheck disable=SC2034
read_options() {
    local usage="Usage: ${0##*/} [--profile NAME] [--out FOLDER] [-- ARGUMENTS OF CARGO BUILD]"
    profile=release out=$PWD/dist cargo_arguments=()
    while (($#)); do
        case $1:${2:+given} in
        --profile:given) profile=$2 ;;
        # The folder that the script was started in.
        --out:given) out=$(cd - >/dev/null && realpath -m -- "$2") ;;
        --:*) cargo_arguments=("${@:2}") && break ;;
        -h:* | --help:*) echo "$usage" && exit ;;
        *) echo "$usage" >&2 && exit 2 ;;
        esac
        shift 2
    done
}
