"""Tabs that are wiped and used again, because a new one costs more than most tests do."""

from collections import defaultdict

# Where a tab waits: of the site's origin, so that its storage can be reached, but with no script.
# If it named no icon, a full Chromium would ask for /favicon.ico and tell the next test of the 404.
BLANK = "<link rel=icon href=data:,>"
RESTOCK = """(entries) => {
  for (const store of [localStorage, sessionStorage]) store.clear();
  for (const [name, value] of Object.entries(entries)) localStorage.setItem(name, value);
}"""

# What a tab can be given at any time. For any other option it needs a context of its own.
CHANGEABLE = {"viewport", "color_scheme", "reduced_motion", "forced_colors"}


class NewTabs:
    """Each in a context of its own, with a cold cache."""

    def __init__(self, browser):
        self.browser = browser

    def open(self, site, stored, has_clock, options):
        entries = [{"name": name, "value": value} for name, value in stored.items()]
        origin = "/".join(site.split("/")[:3])
        state = {"cookies": [], "origins": [{"origin": origin, "localStorage": entries}]}
        context = self.browser.new_context(**options, storage_state=state if stored else None)
        return context.new_page()

    def close(self, page):
        page.context.close()


class UsedTabs(NewTabs):
    """For the one site that never changes. A tab brings nothing from its last test but a cache."""

    def __init__(self, browser, blank):
        super().__init__(browser)
        self.blank = blank
        self.spare, self.kinds = defaultdict(list), {}

    def open(self, site, stored, has_clock, options):
        # A clock can be set again, but not taken out.
        fixed = [(name, options[name]) for name in sorted(options.keys() - CHANGEABLE)]
        kind = repr((has_clock, fixed))
        if self.spare[kind]:
            page = self.spare[kind].pop()
            page.set_viewport_size(options["viewport"])
            page.emulate_media(
                media="null",
                color_scheme=options.get("color_scheme", "light"),
                reduced_motion=options["reduced_motion"],
                forced_colors=options.get("forced_colors", "none"),
            )
            if has_clock:
                page.clock.resume()
        else:
            page = super().open(site, {}, has_clock, options)
            page.goto(self.blank)
            self.kinds[page] = kind
        page.evaluate(RESTOCK, stored)
        return page

    def close(self, page):
        for other in set(page.context.pages) - {page}:
            other.close()
        page.goto(self.blank)
        page.mouse.move(-1, -1)
        self.spare[self.kinds[page]].append(page)
