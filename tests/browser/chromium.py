"""Starts the machine's own Chromium, and acts in it as a person would."""

import os
import shutil
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PATIENCE_MS = 30_000
QUIET = ["--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking"]
QUIET += ["--disable-component-update", "--disable-sync"]


@contextmanager
def chromium():
    """The variable CHROMIUM names one that is not on the PATH."""
    names = os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome"
    program = next(filter(None, map(shutil.which, names)), None)
    assert program, "these tests need Chromium: install it, or set CHROMIUM to its path"
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=QUIET)
        yield browser
        browser.close()


class Visitor:
    """One person, with a browser of their own."""

    def __init__(self, browser, link, device=PHONE, **options):
        self.context = browser.new_context(**device, **options)
        self.context.set_default_timeout(PATIENCE_MS)
        self.page, self.touch = self.context.new_page(), device.get("has_touch", False)
        self.errors, self.requests = [], []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._note)
        self.page.on("request", lambda request: self.requests.append(request))
        self._last_tap = None
        self.page.goto(link)

    def _note(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)

    def __call__(self, selector):
        return self.page.locator(selector)

    def close(self):
        self.context.close()

    @property
    def prompt(self):
        return self("#prompt").inner_text()

    def settle(self):
        self("[data-line=open] #page[aria-busy=false], [data-line=closed] #page").wait_for()

    def tap(self, target):
        """Never so soon after a tap in the same place that the two would be a double tap."""
        target = (self(target) if isinstance(target, str) else target).first
        target.scroll_into_view_if_needed()
        box = target.bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        if self._last_tap and max(abs(x - self._last_tap[0]), abs(y - self._last_tap[1])) < 30:
            self.page.wait_for_timeout(420)
        self._last_tap = x, y
        target.tap() if self.touch else target.click()
        self.settle()

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.settle()

    def until_asked(self):
        """Tells whether the game goes on."""
        self(".calling, [data-do=go_on], #ending").first.wait_for()
        self.settle()
        return not self("#ending").count()

    def answer_by_taps(self, chance):
        """Any answer that the page offers, by the things on the table where there are any."""
        if (pause := self("[data-do=go_on], [data-do=lift], [data-do=yes]")).count():
            return self.tap(pause)
        things = self(".offered:not(.barred) > [data-do=press]:not([data-text])")
        if self("[data-counts][data-do=press]").count():
            for _ in range(40):
                if things.count():
                    self.tap(things.nth(chance.randrange(things.count())))
                if self("#confirm[data-first]").count():
                    break
            return self.tap("#confirm")
        if not things.count():
            return self.tap(".answer:not([aria-disabled])")
        thing = things.nth(chance.randrange(things.count()))
        chosen = not self.touch or "pointed" in thing.locator("..").get_attribute("class")
        self.tap(thing)
        return None if chosen else self.tap("#confirm")
