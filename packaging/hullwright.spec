# The PyInstaller recipe. packaging/bundle.py runs it.
import sys
from pathlib import Path

from PyInstaller.depend.bindepend import binary_dependency_analysis
from PyInstaller.utils.hooks import collect_data_files, collect_submodules

ROOT = Path(SPECPATH).parent
PACKAGES = ("catalog", "rules", "templates", "designer")
ICON = None if sys.platform == "linux" else str(ROOT / "designer" / "window" / "shell" / "hullwright.png")
UNUSED = {"imageformats", "tls", "networkinformation", "egldeviceintegrations", "generic", "translations", "libqgtk3.so"}

analysis = Analysis(
    [str(ROOT / "packaging" / "entry.py")],
    pathex=[str(ROOT)],
    # The registries import games by name, which PyInstaller cannot follow.
    hiddenimports=[module for package in PACKAGES for module in collect_submodules(package)],
    datas=[item for package in PACKAGES for item in collect_data_files(package)],
    # readline is GPL, and nothing here uses it.
    excludes=["tkinter", "readline", "mypy", "pytest", "hypothesis", "rich", "setuptools", "PySide6.QtNetwork"],
)


def used(items):
    return [item for item in items if not ("PySide6" in item[0] and set(Path(item[0]).parts) & UNUSED)]


binaries, datas = used(analysis.binaries), used(analysis.datas)
if sys.platform == "linux":
    # Traces the system's libraries again, so that those which only unused plugins need, such as GTK, stay out.
    own = [item for item in binaries if not item[1].startswith(("/usr/lib/", "/lib/")) or "python" in item[1]]
    files = [item for item in own if item[2] != "SYMLINK"]
    needed = {item[0] for item in binary_dependency_analysis(files, symlink_suppression_patterns=set())}
    binaries = [item for item in binaries if item in own or item[0] in needed]

archive = PYZ(analysis.pure)
# One program keeps its console, for the commands; the other opens none.
programs = [
    EXE(archive, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=ICON)
    for name, console in (("hullwright-app", False), ("hullwright", True))
]
folder = COLLECT(*programs, binaries, datas, name="hullwright")
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Hullwright.app",
        icon=ICON,
        info_plist={
            "CFBundleExecutable": "hullwright-app",
            "LSBackgroundOnly": False,
            "NSHighResolutionCapable": True,
            # Puts Hullwright under Open With, and takes no file type from another program.
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": "Design",
                    "CFBundleTypeRole": "Editor",
                    "LSHandlerRank": "Alternate",
                    "LSItemContentTypes": ["public.json", "public.text", "com.adobe.pdf", "public.png"],
                }
            ],
        },
    )
