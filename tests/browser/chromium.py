"""Starts the machine's own Chromium, and acts in it as a person would."""

import os
import shutil
import time
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PATIENCE_MS = 60_000
QUIET = ["--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking"]
QUIET += ["--disable-component-update", "--disable-sync"]
DOUBLE_TAP_SECONDS = 0.42
MOST_MISSES = 5
SETTLED = "[data-line=open] #page[aria-busy=false], [data-line=closed] #page"
ASKED = ".calling, .primary[data-do=go_on]"
"""The pause after another's battle is no question: it passes by itself, and its button with it."""
THING = ".offered:not(.barred) > [data-do=press]:not([data-text])"

# Waiting inside the page takes one round trip, where a locator takes several and a few repaints.
PROBES = """
window.probe = {
  clicks: 0,
  target: null,
  missed: false,
  async until(find, wanted) {
    for (const end = Date.now() + PATIENCE; Date.now() < end; ) {
      const found = find();
      if (found) return found;
      await new Promise((wake) => setTimeout(wake, 10));
    }
    throw new Error(`waited in vain for ${wanted}`);
  },
  async settle(selector, clicks) {
    const there = (each) => document.querySelector(each);
    await this.until(() => this.clicks >= clicks && selector.every(there), selector);
    return this.missed;
  },
  aim(selector, share) {
    return this.until(() => {
      const all = document.querySelectorAll(selector);
      const target = this.target = all[Math.floor(share * all.length)];
      if (!target) return;
      target.scrollIntoView({ block: "nearest", inline: "nearest" });
      const box = target.getBoundingClientRect();
      const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
      return target.contains(document.elementFromPoint(x, y)) && [x, y, this.clicks];
    }, `${selector} to be in reach`);
  },
};
// A frame may move the target after it was aimed at. The page is not told of such a tap.
addEventListener("click", (event) => {
  probe.missed = Boolean(probe.target) && !probe.target.contains(event.target);
  if (probe.missed) event.stopImmediatePropagation();
  probe.target = null;
  probe.clicks++;
}, true);
""".replace("PATIENCE", str(PATIENCE_MS))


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
        self.context.add_init_script(PROBES)
        self.page, self.touch = self.context.new_page(), device.get("has_touch", False)
        self.errors, self.requests = [], []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._note)
        self.page.on("request", lambda request: self.requests.append(request))
        self._last_tap, self._missed = (0, 0, 0), False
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

    def has(self, selector):
        return self.page.evaluate("each => Boolean(document.querySelector(each))", selector)

    def settle(self, *selectors, clicks=0):
        """Until every tap is answered, and these are on the page."""
        wanted = [SETTLED, *selectors]
        self._missed = self.page.evaluate("args => probe.settle(...args)", [wanted, clicks])

    def tap(self, selector, share=0):
        """In the middle of the first match, or of the one so far along. Nothing may cover it.

        Never so soon after a tap in the same place that the two would be a double tap.
        """
        for _ in range(MOST_MISSES):
            self._tap_once(selector, share)
            if not self._missed:
                return
        raise AssertionError(f"no tap lands on {selector}")

    def _tap_once(self, selector, share):
        x, y, clicks = self.page.evaluate("args => probe.aim(...args)", [selector, share])
        last_x, last_y, then = self._last_tap
        if max(abs(x - last_x), abs(y - last_y)) < 30:
            time.sleep(max(0, then + DOUBLE_TAP_SECONDS - time.monotonic()))
        self.page.touchscreen.tap(x, y) if self.touch else self.page.mouse.click(x, y)
        self._last_tap = x, y, time.monotonic()
        self.settle(clicks=clicks + 1)

    def turn_to(self, pages, table):
        """From one local table to another, in place of the start page: it spares a page load."""
        pages.start_page = lambda: pages.table_page(table)
        self.page.evaluate("document.querySelector('#menu [data-do=start]').click()")
        self.settle()
        assert pages.sittings[-1] is table

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.settle()

    def until_asked(self):
        """Tells whether the game goes on."""
        self.settle(f"{ASKED}, #ending")
        return not self.has("#ending")

    def answer_by_taps(self, chance):
        """Any answer that a phone is offered, by the things on the table where there are any."""
        if self.has(pause := "[data-do=go_on], [data-do=lift], [data-do=yes]"):
            return self.tap(pause)
        if self.has("[data-counts][data-do=press]"):
            for _ in range(40):
                if self.has(THING):
                    self.tap(THING, chance.random())
                if self.has("#confirm[data-first]"):
                    break
            return self.tap("#confirm")
        if not self.has(THING):
            return self.tap(".answer:not([aria-disabled])")
        if self.has(unweighed := f":not(.pointed){THING}"):
            self.tap(unweighed, chance.random())
        return self.tap("#confirm")
