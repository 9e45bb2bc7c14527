# shellcheck shell=bash
# The HiveOS package. Runs in the project's root, after dist.sh.

# Older than any rig's. Only the final link reads it, so no crate is compiled twice.
HIVEOS_GLIBC=2.17

can_make_hiveos() {
    [[ $(uname -m) == x86_64 && -n ${HEARTH_SYSROOT:-$(command -v micromamba)} ]]
}

# Prints the folder of that glibc: HEARTH_SYSROOT, or conda-forge's, which is installed once.
old_sysroot() {
    [[ -n ${HEARTH_SYSROOT:-} ]] && echo "$HEARTH_SYSROOT" && return
    local prefix=${XDG_CACHE_HOME:-$HOME/.cache}/hearth-build/sysroot-$HIVEOS_GLIBC
    local sysroot=$prefix/x86_64-conda-linux-gnu/sysroot
    if [[ ! -e $sysroot/usr/lib64/libc.so ]]; then
        micromamba create -y -q -p "$prefix" -c conda-forge "sysroot_linux-64=$HIVEOS_GLIBC" >&2 || return
    fi
    echo "$sysroot"
}

# Packs the executable $1 and the scripts as version $2, into the folder $3. More arguments are
# files to add.
pack_hiveos() (
    stage=$(mktemp -d)
    trap 'rm -rf "$stage"' EXIT
    umask 022
    install -D -t "$stage/hearth" packaging/hiveos/*.sh
    install "$1" "$stage/hearth/hearth-cli"
    install -m 644 -t "$stage/hearth" docs/rigs.md "${@:4}"
    sed "s/@VERSION@/$2/" packaging/hiveos/h-manifest.conf >"$stage/hearth/h-manifest.conf"
    # HiveOS takes all before the last hyphen as the miner's name.
    tar --create --gzip --sort=name --owner=0 --group=0 \
        --numeric-owner --file "$3/hearth-${2//-/_}.tar.gz" --directory "$stage" hearth
)

# Builds hearth-cli with the profile $1 and leaves the package, with the licences in the file $3, in
# the folder $2. More arguments go to cargo.
make_hiveos() {
    local sysroot built stage glibc libraries
    sysroot=$(old_sysroot)
    # The compiler's own libgcc_s wants a newer glibc, but a rig loads its own.
    cargo rustc --locked --profile "$1" --no-default-features --bin hearth-cli "${@:4}" -- \
        -C link-args="--sysroot=$sysroot -B$sysroot/usr/lib64 -L$sysroot/usr/lib64 -Wl,--allow-shlib-undefined"
    built=$(built_folder "$1")
    stage=$built/hiveos
    mkdir -p "$stage" "$2"
    strip "$(strip_flag "$1")" -o "$stage/hearth-cli" "$built/hearth-cli"

    glibc=$(objdump -p "$stage/hearth-cli" | grep -oP 'GLIBC_\K[0-9.]+' | sort -V | tail -n 1)
    printf '%s\n' "$glibc" 2.31 | sort -VC ||
        fail "hearth-cli needs glibc $glibc, and HiveOS has 2.31." "Check the sysroot, $sysroot."
    libraries=$(objdump -p "$stage/hearth-cli" | awk '$1 == "NEEDED" && $2 !~ /^(ld-|lib(c|m|dl|rt|pthread|util|gcc_s)\.)/ { print $2 }')
    [[ -z $libraries ]] || fail "hearth-cli links $libraries, which a rig may lack." "Load it at run time."

    pack_hiveos "$stage/hearth-cli" "$(project '.packages[0].version')" "$2" "$3"
}
