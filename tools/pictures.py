"""Draws the app icons and the social image from the site's own art: `python -m tools.pictures`.

The build needs no browser, so the results are committed.
"""

from pathlib import Path

from tools.browser import chromium, served

ROOT = Path(__file__).parents[1]
IMAGES = ROOT / "site_templates/static/img"

# A launcher may crop an icon to a circle of 80% of its width.
ICON = """<body style="margin: 0; height: 100vh; display: grid; place-items: center;
  background: #b4461f"><div style="width: 66vw; line-height: 0">{cat}</div>"""

ONLY_THE_CARD_ART = """() => {
  const art = [...document.querySelectorAll(".card > svg")];
  document.body.replaceChildren(document.querySelector(".sprite"), ...art);
  document.body.style = "flex-direction: row; align-items: center; justify-content: space-evenly";
  for (const picture of art) picture.style = "width: 320px; height: 320px";
}"""


def main() -> None:
    with served(ROOT / "dist") as address, chromium() as browser:
        for side in (192, 512):
            page = browser.new_page(viewport={"width": side, "height": side})
            page.set_content(ICON.format(cat=(IMAGES / "icon.svg").read_text()))
            page.screenshot(path=IMAGES / f"icon-{side}.png")
        page = browser.new_page(viewport={"width": 1200, "height": 630})
        page.goto(address)
        page.evaluate(ONLY_THE_CARD_ART)
        page.screenshot(path=IMAGES / "social.png")


if __name__ == "__main__":
    main()
