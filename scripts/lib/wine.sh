# shellcheck shell=bash
# A throwaway Windows, for tests.

# Starts a display of its own, and Wine in the empty folder $1 for a user named $2. Sets windows_home.
start_wine() {
    mkfifo "$1/display"
    Xvfb ${HEARTH_TEST_DISPLAY:+"$HEARTH_TEST_DISPLAY"} -displayfd 3 -screen 0 1280x900x24 -nolisten tcp -noreset \
        3>"$1/display" 2>"$1/xvfb.log" &
    xvfb=$!
    DISPLAY=:$(head -n 1 "$1/display")
    export DISPLAY USER=$2 LC_ALL=C.UTF-8 WINEPREFIX=$1/wine WINEARCH=win64 WINEDEBUG=-all
    # No downloads of Mono or Gecko, no entries in this desktop's menu, and no debugger's dialog.
    export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winedbg.exe='
    export DBUS_SESSION_BUS_ADDRESS=unix:path=$1/no-bus DBUS_SYSTEM_BUS_ADDRESS=unix:path=$1/no-bus
    export OCL_PLATFORM=Portable
    unset WAYLAND_DISPLAY HEARTH_HOME OCL_DEVICE
    mkdir "$WINEPREFIX"
    wineserver --persistent
    wine wineboot --init >"$1/wineboot.log" 2>&1
    export windows_home=$WINEPREFIX/drive_c/users/$2

    # Rust's standard library imports a function that Wine 8 has only under its older name.
    local random=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
    if [[ ! -e $random ]]; then
        printf 'EXPORTS\nProcessPrng = advapi32.SystemFunction036\n' >"$1/random.def"
        x86_64-w64-mingw32-gcc -shared -o "$random" "$1/random.def"
    fi
}

stop_wine() {
    [[ -n ${xvfb:-} ]] || return 0
    wineserver --kill || true
    wineserver --wait
    kill "$xvfb"
}
