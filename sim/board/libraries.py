"""The Adafruit files that board code imports, from the installed packages."""

from importlib.util import find_spec
from pathlib import Path

# Each package's name when it is installed, and the files that are needed of it.
LIBRARIES = {
    "adafruit_display_text": ("adafruit-circuitpython-display-text", ("__init__.py", "label.py"))
}


def library_files() -> dict[str, Path]:
    """Each file's place on this computer, by its path on the drive."""
    files: dict[str, Path] = {}
    for package, (_, names) in LIBRARIES.items():
        spec = find_spec(package)  # found, not imported: that would start Blinka
        if spec is None or spec.origin is None:
            raise ModuleNotFoundError(f"{package} is not installed", name=package)
        files |= {f"lib/{package}/{name}": Path(spec.origin).with_name(name) for name in names}
    return files
