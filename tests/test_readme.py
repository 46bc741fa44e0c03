"""Doctest runs the manual's Python; this runs the README's example command."""

import re
import shlex
import subprocess

from clustval.pipeline.locations import ROOT


def test_the_example_command_gives_the_answer_shown(tmp_path):
    readme = (ROOT / "README.md").read_text()
    command, answer = re.search(r"\$ (clustval analyze resources.*)\n(.*)", readme).groups()
    (tmp_path / "resources").symlink_to(ROOT / "resources")
    done = subprocess.run(shlex.split(command), cwd=tmp_path, capture_output=True, text=True)
    assert done.stdout.splitlines()[0] == answer


def test_links_between_pages_lead_somewhere():
    for page in [ROOT / "README.md", ROOT / "config/README.md", *ROOT.glob("docs/*.md")]:
        for target in re.findall(r"\]\((?!http|#)([^)#]+)", page.read_text()):
            assert (page.parent / target).exists(), f"{page.name} links to {target}"
