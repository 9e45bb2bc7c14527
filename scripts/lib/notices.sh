# shellcheck shell=bash
# The licences that travel with a binary. Runs in the project's root.

heading() {
    printf '\n%s\n' "================================================================================"
    printf '%s\n' "$@" ""
}

# Prints name, version, licence, folder, source and authors of each crate that is linked for the target $1.
linked_crates() {
    local linked
    linked=$(cargo tree --locked --target "$1" --edges normal,no-proc-macro --prefix none | cut -d ' ' -f 1,2)
    cargo metadata --locked --format-version 1 --filter-platform "$1" | jq -r --arg linked "$linked" '
        ($linked / "\n") as $linked | .packages[]
        | select(.source and ("\(.name) v\(.version)" | IN($linked[])))
        | [.name, .version, .license // error("\(.name) names no licence"), (.manifest_path | rtrimstr("/Cargo.toml")),
           .repository // "the crate of that name", (.authors | map(sub(" *<.*"; "")) | join(", "))]
        | @tsv'
}

# Prints Hearth's licences, then those of all that is linked into it for the target $1. A crate that
# ships no text gets the standard one; a font whose crate omits its own has it in packaging/notices.
notices() {
    local crates name version licence folder source authors file sum files texts=() numbers
    local -A number_of=()
    crates=$(linked_crates "$1")

    echo "Hearth is yours to use under the MIT licence or the Apache licence 2.0, as you choose."
    heading "The MIT licence" && cat LICENSE-MIT
    heading "The Apache licence 2.0" && cat LICENSE-APACHE
    heading "Hearth contains these works. Their numbered texts follow the list."
    echo "Rust's standard library (MIT OR Apache-2.0), by the Rust Project Developers"
    echo "    Terms: as in the Apache licence above"
    while IFS=$'\t' read -r name version licence folder source authors; do
        mapfile -t files < <(find "$folder" packaging/notices -type f ! -name '*.rs' \( -path '*/fonts/*.txt' \
            -o -path "packaging/notices/$name.txt" -o -iregex '.*/\(un\)?\(licen[cs]e\|copying\|copyright\|notice\)[^/]*' \) | sort)
        numbers=()
        for file in "${files[@]}"; do
            sum=$(tr -d '[:space:]' <"$file" | sha256sum)
            if [[ -z ${number_of[$sum]:-} ]]; then
                texts+=("$file")
                number_of[$sum]=${#texts[@]}
            fi
            numbers+=("${number_of[$sum]}")
        done
        echo "$name $version ($licence)${authors:+, by $authors}"
        echo "    Source: $source"
        case ${#numbers[@]}:$licence in
        0:*Apache-2.0*) echo "    Terms: as in the Apache licence above" ;;
        0:MIT) echo "    Terms: as in the MIT licence above, the copyright being its authors'" ;;
        0:BSL-1.0) ;; # It asks for no notice in a binary.
        0:*) fail "$name $version ships no text of its licence, $licence." "Put one in packaging/notices/$name.txt." ;;
        *) echo "    Texts: ${numbers[*]}" ;;
        esac
    done <<<"$crates"

    for file in "${!texts[@]}"; do
        heading "Text $((file + 1))" && tr -d '\r' <"${texts[file]}"
    done
    if [[ $1 == *-windows-gnu ]]; then
        heading "The start-up code of mingw-w64, by the mingw-w64 project (https://www.mingw-w64.org)"
        file=${HEARTH_MINGW_LICENSE:-/usr/share/doc/mingw-w64-common/copyright}
        [[ -f $file ]] || fail "There is no $file." "Set HEARTH_MINGW_LICENSE to the licence file of your mingw-w64."
        cat "$file"
    fi
}
