#!/usr/bin/env bash
# Tries the last commit on Windows builds of Python and Qt, under Debian 12's Wine 8: the launcher, the tests and the
# bundle. It needs micromamba, and root the first time, for apt.
# usage: xvfb-run -a packaging/wine-test.sh FOLDER [launcher] [tests] [bundle]
# FOLDER keeps the set-up for the next run. FOLDER/python.sh runs its Python.
set -euo pipefail
checkout=$(realpath "$(dirname "$0")/..")
mkdir -p "${1:?Name a folder to work in.}"
work=$(realpath "$1")
shift
steps=("$@")
[ $# -gt 0 ] || steps=(launcher tests bundle)
# Many players' folders have letters outside ASCII.
source=$work/José
packages=$work/python/Lib/site-packages

set_up() {
    if ! command -v wine x86_64-w64-mingw32-ld xdotool | wc -l | grep -qx 3; then
        apt-get update -qq
        apt-get install -y -qq --no-install-recommends wine wine64 fonts-wine binutils-mingw-w64-x86-64 xdotool
    fi
    micromamba create --quiet --yes --platform win-64 --prefix "$work/python" --channel conda-forge python=3.11
    # To Wine, this folder's name is the same as Lib.
    rm -rf "$work/python/lib"

    # Later Qt needs a library that Wine 8 lacks.
    python3 -m pip download --quiet --dest "$work/wheels" --platform win_amd64 --python-version 3.11 --only-binary :all: \
        'PySide6-Essentials==6.8.*' pydantic pypdfium2 reportlab pillow typing-extensions hatchling editables \
        hypothesis jsonschema pytest pytest-qt pytest-xdist colorama pyinstaller pefile pywin32-ctypes
    python3 -m pip install --quiet --no-compile --no-deps --upgrade --target "$packages" --platform win_amd64 \
        --python-version 3.11 "$work"/wheels/*.whl

    cat > "$work/environment" <<END
export HOME="$work/home" WINEPREFIX="$work/prefix" WINEPATH="Z:$work/python/Library/bin"
export WINEDEBUG=-all WINEDLLOVERRIDES=mscoree,mshtml= LANG=C.UTF-8
END
    wrap "$work/python/python.exe" "$work/python.sh"
    mkdir -p "$work/home"
    (. "$work/environment" && wineboot --init && wine winecfg -v win10) > "$work/boot.log" 2>&1

    # pydantic asks this library for random numbers. Wine 8 has the same function under another name.
    printf 'LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n' > "$work/random.def"
    x86_64-w64-mingw32-as /dev/null -o "$work/nothing.o"
    x86_64-w64-mingw32-ld -shared -e 0 "$work/nothing.o" "$work/random.def" \
        -o "$work/prefix/drive_c/windows/system32/bcryptprimitives.dll"
    touch "$work/ready"
}

# Makes a shell script that runs a Windows program. Wine's programs need pipes for their standard streams.
wrap() {
    printf '#!/usr/bin/env bash\n. %q\nset -o pipefail\n{ : | wine %q "$@" 2>&1 >&3 | cat >&2; } 3>&1 | cat\n' \
        "$work/environment" "$1" > "$2"
    chmod +x "$2"
}

launcher() {
    # The pins are for a Qt that Wine cannot load, so the wheels that were fetched above stand in for them.
    : > packaging/requirements.txt
    PIP_NO_INDEX=1 PIP_FIND_LINKS="Z:$work/wheels" \
        "$work/python.sh" packaging/run.py check 'catalog\slag\stock\k*.json' | grep 'Kestrel: legal'
}

tests() {
    # Wine passes on a variable that starts with QT_ only under this name.
    WINEQT_QPA_PLATFORM=offscreen "$work/python.sh" -m pytest -q -n auto --maxprocesses 4
}

bundle() {
    # Qt aborts when it asks Wine 8 for the desktop's accent colour, so this copy does not ask.
    sed -i '1a from PySide6.QtGui import QGuiApplication; QGuiApplication.setDesktopSettingsAware(False)' packaging/entry.py
    python3 -m pip install --quiet --no-deps --target build/installed .
    PYTHONPATH="Z:$source/build/installed" "$work/python.sh" packaging/bundle.py
    wrap "$source/dist/hullwright/hullwright.exe" "$work/hullwright.sh"
    bash packaging/smoke-test.sh "$work/hullwright.sh"
}

[ -e "$work/ready" ] || set_up
trap '(. "$work/environment" && wineserver --kill) || true' EXIT
rm -rf "$source"
mkdir "$source"
git -C "$checkout" archive HEAD | tar -x -C "$source"
cd "$source"
for step in "${steps[@]}"; do
    echo "== $step"
    "$step"
done
