"""The README and docs/ as web pages, since a player's computer may have nothing for Markdown."""

import re
import shutil
from html import escape
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.token import Token

_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>{title}</title>
<style>
  :root {{ color-scheme: light dark }}
  body {{ font: 17px/1.5 system-ui, sans-serif; max-width: 52em; margin: 2em auto; padding: 0 1em }}
  pre {{ background: #8882; padding: 1em; overflow-x: auto; line-height: 1.25 }}
  img {{ max-width: 100% }}
  table {{ border-collapse: collapse }}
  td, th {{ border: 1px solid #8886; padding: .3em .7em; text-align: left }}
</style>
{body}</html>
"""


def write_manual(checkout: Path, folder: Path) -> None:
    shutil.copytree(checkout / "docs", folder / "docs")
    shutil.copy(checkout / "README.md", folder)
    pages = sorted(folder.rglob("*.md"))
    for page in pages:
        page.with_suffix(".html").write_text(_as_html(page), encoding="utf-8")
    for page in pages:
        page.unlink()


def _as_html(page: Path) -> str:
    markdown = MarkdownIt("commonmark").enable("table")
    tokens = markdown.parse(page.read_text(encoding="utf-8"))
    headings = []
    for index, token in enumerate(tokens):
        if token.type == "heading_open":
            headings.append(tokens[index + 1].content)
            # The same anchors as GitHub makes, so that links to sections work in both places.
            token.attrSet("id", re.sub(r"[^\w -]", "", headings[-1].lower()).replace(" ", "-"))
        for link in (child for child in token.children or () if child.type == "link_open"):
            _redirect(link, page.parent)
    body = markdown.renderer.render(tokens, markdown.options, {})
    return _PAGE.format(title=escape(headings[0] if headings else page.stem), body=body)


def _redirect(link: Token, folder: Path) -> None:
    """Points a link at a page's new name. One into the source code becomes plain text."""
    target, mark, section = str(link.attrs["href"]).partition("#")
    if ":" in target:
        return
    if (folder / target).exists():
        link.attrSet("href", re.sub(r"\.md$", ".html", target) + mark + section)
    else:
        del link.attrs["href"]
