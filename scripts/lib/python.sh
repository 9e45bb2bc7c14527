# shellcheck shell=bash
# Python packages for the tests and for CI, in an environment of their own. Needs python3-venv.

# Installs the pinned packages that it is given, and exports HEARTH_PYTHON, the interpreter that has them.
need_python_packages() {
    local folder=${XDG_CACHE_HOME:-$HOME/.cache}/hearth-tests/python
    export HEARTH_PYTHON=$folder/bin/python
    "$HEARTH_PYTHON" -m pip --version &>/dev/null || python3 -m venv --clear "$folder"
    echo "Making sure of the Python packages $* in $folder" >&2
    "$HEARTH_PYTHON" -m pip install --quiet --disable-pip-version-check "$@"
}
