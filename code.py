"""What the handheld runs: one program, named by the ticket that the last one left."""

try:
    import board

    # Before any branch, at which the firmware would paint its console over the last picture.
    board.DISPLAY.auto_refresh = False  # type: ignore[attr-defined]
except (ImportError, AttributeError):
    pass  # a home-made handheld has no screen yet


def _has_source(folder: bytes) -> bool:
    try:  # this takes half as long as os.listdir
        for entry in getmount("/").ilistdir(folder):  # type: ignore[arg-type]
            name: bytes = entry[0]  # type: ignore[assignment]
            is_folder = entry[1] == 0x4000
            if is_folder and name != b"data" and _has_source(folder + b"/" + name):
                return True
            if name.endswith(b".py") and not name.startswith(b"."):
                return True
    except OSError:  # a small drive has no plain modules
        pass
    return False


def _is_damaged(error: Exception | None) -> bool:
    try:
        from hal.drive_check import check
    except (ImportError, SyntaxError, NameError, AttributeError):
        import time

        if hasattr(board, "DISPLAY"):
            board.DISPLAY.auto_refresh = True
        print("\x1b[2JDamaged drive:\ndrive_check.py\n\nFlash again.")
        while True:
            time.sleep(0.1)
    is_damaged = check(error)
    sys.modules.pop("hal.drive_check").__dict__.clear()  # the shell needs its room
    return is_damaged


if __name__ == "__main__":  # on a desktop, this file's name is also a standard module's
    import gc
    import sys

    from storage import getmount
    from supervisor import RunReason, runtime

    # Grow the heap in one piece: left to itself it doubles piece by piece, and the collector
    # searches the pieces for each word. The firmware rounds a piece up to 8 KB. Two of those stay
    # out, for an external drive's write cache or an RP2350's sound buffers, or for later growth.
    size = min(gc.mem_free() // 8192 - 2, 31) * 8192  # type: ignore[attr-defined]
    claim = [None] * ((size - 128) * 8 // 33)  # a head, and a byte of tables for each 8 words
    del claim[24:]  # a piece with only its first 16 bytes in use would be given back
    while len(claim) > 12:
        claim.pop()  # this halves it in place

    # The linked build is smaller and quicker, but only the plain modules mix with source files.
    if not any(map(_has_source, (b"core", b"hal", b"lib/ui"))):
        sys.path.insert(0, "lib/linked")
    del _has_source

    is_damaged = runtime.run_reason != RunReason.SUPERVISOR_RELOAD and _is_damaged(None)
    try:
        from hal.handheld import open_handheld
        from ui.kit.app import App

        app = App(open_handheld(), ("shell", "falling", "puzzle", "table", "paper", "editor"))
        if is_damaged:
            app.ticket["damaged"] = "1"
        app.run()
    except Exception as error:
        _is_damaged(error)
        raise
