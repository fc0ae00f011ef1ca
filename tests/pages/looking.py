"""Questions to a page that Chromium has open."""

import io

from pypdf import PdfReader

SPILLING = """selector => [...document.querySelectorAll(selector)]
    .filter(one => one.scrollWidth > one.clientWidth + 1 || one.scrollHeight > one.clientHeight + 1)
    .map(one => one.id || one.tagName)"""


def spilling(tab, selector):
    """Those elements whose content is larger than they are."""
    return tab.evaluate(SPILLING, selector)


def font_pixels(tab, selector):
    return tab.locator(selector).first.evaluate("one => parseFloat(getComputedStyle(one).fontSize)")


def sheets(tab, paper, landscape=False):
    """The words on each printed sheet."""
    pdf = PdfReader(io.BytesIO(tab.pdf(format=paper, landscape=landscape)))
    return [sheet.extract_text() for sheet in pdf.pages]
