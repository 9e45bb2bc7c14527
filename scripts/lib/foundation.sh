# shellcheck shell=bash
# The third-party pool that tests/foundation.rs mines on. Sourced by scripts/test.
# Needs node (with its headers), npm, g++, make, python3, libsodium-dev and libboost-system-dev.

foundation_sources=$(cd "$(dirname "${BASH_SOURCE[0]}")/../../tests/foundation" && pwd)

# Installs the pool and the harness's linters, once for each lock file and version of Node.js, and
# exports HEARTH_FOUNDATION, the folder that holds them.
install_foundation() {
    local version
    version=$({ node --version && cat "$foundation_sources/package-lock.json"; } | sha256sum) || return
    export HEARTH_FOUNDATION=${XDG_CACHE_HOME:-$HOME/.cache}/hearth-tests/foundation-${version:0:12}
    mkdir -p "$HEARTH_FOUNDATION" || return
    (
        cd "$HEARTH_FOUNDATION" && flock 9 || exit
        [[ -e installed ]] && exit
        echo "Installing foundation-stratum, a third-party pool for the tests, in $PWD"
        cp "$foundation_sources"/package{,-lock}.json . &&
            npm ci --ignore-scripts --no-audit --no-fund --loglevel error || exit
        # With nodedir, the build takes the installed Node.js's headers and downloads none.
        npm_config_nodedir=$(node -p 'path.resolve(process.execPath, "../..")') JOBS=max \
            CFLAGS="-Og -w" CXXFLAGS="-std=c++17 -Og -w" \
            npm rebuild --loglevel error bignum foundation-multi-hashing &&
            node -e 'require("foundation-stratum")' && touch installed
    ) 9>"$HEARTH_FOUNDATION/lock"
}

# Lints and type-checks the harness. Both tools look for packages beside it, so it is copied there.
lint_foundation() {
    install_foundation || return
    (
        cd "$HEARTH_FOUNDATION" && flock 9 &&
            cp "$foundation_sources"/{*.js,*.ts,tsconfig.json} . &&
            node_modules/.bin/eslint --max-warnings 0 ./*.js &&
            node_modules/.bin/tsc
    ) 9>"$HEARTH_FOUNDATION/lock"
}
