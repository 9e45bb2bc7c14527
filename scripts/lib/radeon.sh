# shellcheck shell=bash
# The two compilers for Radeons that tests/radeon drives. Sourced by scripts/radeon-test.
# Both are unpacked in the cache, and the system's packages and apt sources stay as they are.

# Debian's comgr is too old for RDNA 4, so it comes from conda-forge.
RADEON_COMGR=rocm-comgr=6.3.3
# Mesa 26 is in this release's backports. It brings its own C library.
RADEON_DEBIAN=trixie

# Prints the address of the Debian mirror that this system uses.
debian_mirror() {
    local release
    release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
    grep -qx 'ID=debian' /etc/os-release || return
    # shellcheck disable=SC2016 # apt fills these in.
    apt-get indextargets --no-release-info --format '$(RELEASE) $(COMPONENT) $(REPO_URI)' |
        awk -v release="$release" '$1 == release && $2 == "main" && !found++ { print $3 } END { exit !found }'
}

# Unpacks Mesa's OpenCL driver, its stand-in for the kernel's driver and all that they load in $1.
unpack_mesa() {
    local root=$1 apt=$1/apt mirror=${DEBIAN_MIRROR:-} suite package
    local keyring=/usr/share/keyrings/debian-archive-keyring.gpg
    if [[ ! -e $keyring ]] || ! mirror=${mirror:-$(debian_mirror)}; then
        echo "Mesa comes from Debian. Install debian-archive-keyring, and set DEBIAN_MIRROR to a mirror's address." >&2
        return 1
    fi
    mkdir -p "$apt"/{lists/partial,archives/partial,empty}
    for suite in "$RADEON_DEBIAN" "$RADEON_DEBIAN-backports"; do
        echo "deb [arch=amd64 signed-by=$keyring] $mirror $suite main"
    done >"$apt/sources.list"
    : >"$apt/status"
    cat >"$apt/apt.conf" <<END
Dir::Etc { sourcelist "$apt/sources.list"; sourceparts "$apt/empty"; preferences "$apt/none"; preferencesparts "$apt/empty"; };
Dir::State "$apt";
Dir::State::status "$apt/status";
Dir::Cache "$apt";
APT::Sandbox::User "$(id -un)";
#clear APT::Update;
END
    apt-get -c "$apt/apt.conf" -qq update --error-on=any
    # The last package has the OpenCL header of comgr's clang.
    apt-get -c "$apt/apt.conf" -qq install --download-only --no-install-recommends \
        -t "$RADEON_DEBIAN-backports" mesa-opencl-icd mesa-drm-shim libclang-common-19-dev
    dpkg-deb --field "$apt"/archives/mesa-opencl-icd_*.deb Version >"$root/version"
    for package in "$apt"/archives/*.deb; do dpkg-deb --extract "$package" "$root"; done
    rm -r "$apt" "$root"/usr/lib/clc/*.bc

    # These paths are built in. Each becomes a relative one of the same length, and the test starts
    # the driver in the root.
    local libraries=usr/lib/x86_64-linux-gnu
    LC_ALL=C sed -i --follow-symlinks -E 's#/usr/(lib/clc|lib/llvm-[0-9]+|share/libdrm)#usr//\1#g' \
        "$root/$libraries"/{libRusticlOpenCL,libdrm_amdgpu}.so.1
    ln -s "$libraries/ld-linux-x86-64.so.2" "$root/ld.so"
}

# Installs both compilers, once for each version of this file, and exports HEARTH_RADEON, their folder.
need_radeon_compilers() {
    export HEARTH_RADEON=${XDG_CACHE_HOME:-$HOME/.cache}/hearth-tests/radeon
    local version lock
    version=$(sha256sum <"${BASH_SOURCE[0]}")
    mkdir -p "$HEARTH_RADEON"
    exec {lock}>"$HEARTH_RADEON/lock"
    flock "$lock"
    if [[ $(cat "$HEARTH_RADEON/installed" 2>/dev/null) != "$version" ]]; then
        if [[ $(uname -m) != x86_64 ]] || ! command -v apt-get >/dev/null || ! command -v micromamba >/dev/null; then
            echo "The Radeon test needs an x86-64 system with apt-get and micromamba on the PATH." >&2
            exit 1
        fi
        echo "Unpacking comgr and Mesa in $HEARTH_RADEON" >&2
        rm -rf "$HEARTH_RADEON"/{installed,comgr,mesa,mamba}
        micromamba create --yes --quiet --root-prefix "$HEARTH_RADEON/mamba" --prefix "$HEARTH_RADEON/comgr" \
            --override-channels --channel conda-forge "$RADEON_COMGR"
        rm -rf "$HEARTH_RADEON/mamba"
        unpack_mesa "$HEARTH_RADEON/mesa"
        echo "$version" >"$HEARTH_RADEON/installed"
    fi
    exec {lock}>&-
    echo "The compilers are comgr ${RADEON_COMGR#*=} and Mesa $(<"$HEARTH_RADEON/mesa/version")." >&2
}
