import asyncio


class StoppedLoop(asyncio.SelectorEventLoop):
    """Its clock moves only when a test adds to `seconds`."""

    seconds = 0

    def time(self):
        return self.seconds
