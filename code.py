"""What the handheld runs: one program, named by the ticket that the last one left."""

try:
    import board

    # Before any branch, at which the firmware would paint its console over the last picture.
    board.DISPLAY.auto_refresh = False  # type: ignore[attr-defined]
except (ImportError, AttributeError):
    pass  # a home-made handheld has no screen yet

if __name__ == "__main__":  # on a desktop, this file's name is also a standard module's
    from hal.system import claim_heap

    claim_heap()

    from hal.handheld import open_handheld
    from ui.kit.app import App

    app = App(open_handheld(), ("shell", "falling", "puzzle", "table", "paper"))
    app.run()
