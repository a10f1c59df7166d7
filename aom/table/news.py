"""How a sitting tells its front end, on whatever thread, that something has changed."""

from threading import Condition


class News:
    def __init__(self) -> None:
        self.lock = Condition()
        """Reentrant. A sitting guards its own state with it too."""
        self.closed = False
        self._changed = False
        self._notices: list[str] = []

    def post(self, *notices: str) -> None:
        with self.lock:
            self._changed = True
            self._notices += notices
            self.lock.notify_all()

    def wait(self, timeout: float) -> bool:
        """Whether anything was posted since the last wait, or is within the time."""
        with self.lock:
            self.lock.wait_for(lambda: self._changed or self.closed, timeout)
            changed, self._changed = self._changed, False
            return changed

    def take(self) -> list[str]:
        with self.lock:
            notices, self._notices = self._notices, []
            return notices

    def close(self) -> None:
        with self.lock:
            self.closed = True
            self.lock.notify_all()
