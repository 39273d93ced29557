"""What the handheld runs: one program, named by the ticket that the last one left."""

try:
    import board

    # Before any branch, at which the firmware would paint its console over the last picture.
    board.DISPLAY.auto_refresh = False  # type: ignore[attr-defined]
except (ImportError, AttributeError):
    pass  # a home-made handheld has no screen yet


def _has_source(folder: str) -> bool:
    for name in os.listdir(folder):
        is_package = "." not in name and name != "data"
        if name.endswith(".py") or (is_package and _has_source(folder + "/" + name)):
            return True
    return False


if __name__ == "__main__":  # on a desktop, this file's name is also a standard module's
    import os
    import sys

    # The linked build is smaller and quicker, but only the plain modules mix with source files.
    if "core" not in os.listdir(".") or not any(map(_has_source, ("core", "hal", "lib/ui"))):
        sys.path.insert(0, "lib/linked")
    del _has_source

    from hal.system import claim_heap

    claim_heap()

    from hal.handheld import open_handheld
    from ui.kit.app import App

    app = App(open_handheld(), ("shell", "falling", "puzzle", "table", "paper"))
    app.run()
