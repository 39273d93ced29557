"""What the handheld runs at power-on."""

if __name__ == "__main__":  # on a desktop, this file's name is also a standard module's
    from hal.system import claim_heap

    claim_heap()

    from hal.handheld import open_handheld
    from ui.app import App

    app = App(open_handheld())
    app.run()
