"""Takes the README's picture from the built site: `python -m tools.screenshot`."""

from base64 import b64encode
from pathlib import Path

from tools.browser import chromium, served

ROOT = Path(__file__).parents[1]
# Each phone's route, theme, and what is pressed on it.
PHONES: tuple[tuple[str, str, list[str]], ...] = (
    ("", "light", []),
    ("cats/gallery/?number=8", "light", []),
    ("sudoku/daily/?date=2026-10-03", "dark", ['[data-action="hint"]'] * 13),
    ("trap/", "light", ['[data-action="hint"]', '[data-light="target"]'] * 5),
)


def main() -> None:
    with served(ROOT / "dist") as address, chromium() as browser:
        pictures = []
        for route, theme, presses in PHONES:
            page = browser.new_page(
                viewport={"width": 360, "height": 640},
                color_scheme="dark" if theme == "dark" else "light",
                reduced_motion="reduce",
            )
            page.goto(address + route, wait_until="networkidle")
            for selector in presses:
                page.click(selector)
                page.wait_for_timeout(450)
            pictures.append(b64encode(page.screenshot()).decode())
        sheet = browser.new_page(viewport={"width": 376 * len(PHONES) + 16, "height": 672})
        style = "margin: 16px 0 0 16px; border-radius: 20px; float: left"
        images = "".join(f'<img style="{style}" src="data:image/png;base64,{p}">' for p in pictures)
        sheet.set_content(f'<body style="margin: 0; background: #d9ccb8">{images}')
        sheet.screenshot(path=ROOT / "docs/screenshot.png")


if __name__ == "__main__":
    main()
