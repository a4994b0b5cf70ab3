"""The README and the pages under docs/ lead where they say."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
README = ROOT / "README.md"
PAGES = sorted(ROOT.glob("docs/*.md"))


def prose_of(page):
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)


def links_in(page):
    return re.findall(r"\]\((?!https?:)([^)\s]+)\)", prose_of(page))


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", prose_of(page), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading).lower().replace(" ", "-") for heading in headings}


def is_dead(link, page):
    file, _, anchor = link.partition("#")
    target = page.parent / file if file else page
    return not target.exists() or (anchor and anchor not in anchors_of(target))


@pytest.mark.parametrize("page", [README, *PAGES], ids=lambda page: page.name)
def test_every_link_leads_to_a_file_and_a_heading(page):
    assert [link for link in links_in(page) if is_dead(link, page)] == []


def test_the_readme_lists_every_page():
    assert set(PAGES) <= {ROOT / link.partition("#")[0] for link in links_in(README)}
