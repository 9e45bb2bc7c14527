# shellcheck shell=bash
# Debian's Prometheus, for tests/rigs.rs. Sourced by scripts/test.

# Puts prometheus and promtool on the PATH. The package is unpacked and not installed, since
# installing it starts a service that listens on every address.
need_prometheus() {
    local folder=${XDG_CACHE_HOME:-$HOME/.cache}/hearth-tests/prometheus
    PATH=$PATH:$folder/usr/bin
    command -v prometheus >/dev/null && command -v promtool >/dev/null && return
    if ! command -v apt-get >/dev/null; then
        echo "This is not Debian or Ubuntu. Put prometheus and promtool on the PATH." >&2
        return
    fi
    echo "Unpacking Prometheus in $folder" >&2
    mkdir -p "$folder"
    (
        cd "$folder" || exit
        if ! apt-get download -qq prometheus; then
            if ((EUID == 0)); then apt-get update -qq; else sudo apt-get update -qq; fi
            apt-get download -qq prometheus || exit
        fi
        # Newer releases have promtool in a package of its own.
        if apt-cache show promtool 2>/dev/null | grep -q ^Filename; then apt-get download -qq promtool; fi
        for package in *.deb; do dpkg-deb --extract "$package" . && rm "$package"; done
    )
}
