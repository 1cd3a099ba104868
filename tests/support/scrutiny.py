"""What is asked of every screen: WCAG 2.2 AA in both themes, and a fit at every size."""

import os
from pathlib import Path

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
TEXT = 16  # A browser's usual size, in pixels.

_STILL = "Promise.allSettled(document.body.getAnimations({subtree: true}).map((a) => a.finished))"
_AXE = """async (runOnly) => (await axe.run({runOnly, resultTypes: []})).violations
    .map(({id, nodes}) => `${id}: ${nodes.map(({html}) => html).join(" ")}`)"""
_THEME = """(theme) => {
    const was = document.documentElement.dataset.theme;
    document.documentElement.dataset.theme = theme;
    return was;
}"""
# A dialog scrolls by itself, so it can be too wide inside a page that fits.
_OVERHANG = """(width) => [document.documentElement, ...document.querySelectorAll("dialog[open]")]
    .filter((box) => box.scrollWidth > Math.min(width, box.clientWidth))
    .map((box) => {
        const edge = Math.min(width, box.getBoundingClientRect().right);
        const outside = [...box.querySelectorAll("*")]
            .findLast((part) => part.getBoundingClientRect().right > edge);
        return `${box.scrollWidth} px wide, with ${outside?.outerHTML.slice(0, 200) ?? "text"}`;
    })"""
# Text wraps anywhere rather than stick out, so a cramped screen shows as a short word in pieces.
_BROKEN_WORDS = r"""() => {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const range = document.createRange();
    const broken = new Set();
    while (texts.nextNode()) {
        const text = texts.currentNode;
        if (!text.parentElement.checkVisibility() || text.parentElement.clientWidth === 1) continue;
        for (const { 0: word, index } of text.data.matchAll(/(?<!\S)\p{L}{2,10}(?!\p{L})/gu)) {
            range.setStart(text, index);
            range.setEnd(text, index + word.length);
            const pieces = [...range.getClientRects()].filter(({ width }) => width);
            if (pieces.some(({ top }) => top > pieces[0].top + 4)) broken.add(word);
        }
    }
    return broken.size ? [`words in pieces: ${[...broken].join(" ")}`] : [];
}"""


def barriers(page, name):
    """What axe finds: everything in the theme that shows, and contrast in the other too."""
    page.evaluate(_STILL)
    _picture(page, name)
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text())
    size = page.viewport_size
    found = page.evaluate(_OVERHANG, size["width"])
    # Tall enough for the whole page: axe takes a control half under a bar as too small.
    height = page.evaluate("document.documentElement.scrollHeight")
    page.set_viewport_size({**size, "height": height})
    found += page.evaluate(_AXE, WCAG)
    page.set_viewport_size(size)
    return found


def misfits(page, name):
    """What is wrong in the other theme, on the narrowest phone, or with text at 200%."""
    size, devtools = page.viewport_size, page.context.new_cdp_session(page)
    found = []

    def fit(variant, width, text=TEXT):
        page.set_viewport_size({"width": width, "height": 740})
        devtools.send("Page.setFontSizes", {"fontSizes": {"standard": text}})
        _picture(page, f"{name}--{variant}")
        faults = page.evaluate(_OVERHANG, width) + page.evaluate(_BROKEN_WORDS)
        found.extend(f"{variant}: {fault}" for fault in faults)

    theme = page.evaluate(_THEME, "dark")
    if theme != "sunlight":
        page.evaluate(_THEME, "sunlight")
    page.evaluate(_STILL)
    found += page.evaluate(_AXE, ["color-contrast"])
    page.evaluate(_THEME, "dark")
    fit("large", 360, 2 * TEXT)
    page.evaluate(_THEME, "sunlight")
    fit("narrow", 320)

    page.evaluate(_THEME, theme)
    page.set_viewport_size(size)
    devtools.detach()
    return found


def _picture(page, name):
    if folder := os.environ.get("KASTONE_SHOTS"):
        page.screenshot(path=Path(folder, f"{name}.png"))
