class Go:
    """Where to go next: a screen, and the arguments for it.

    "play.run_over" is the class RunOver in screens/play/run_over.py.
    """

    def __init__(self, name: str, *arguments: object) -> None:
        self.name = name
        self.arguments = arguments
