"""An outline as a single HTML file that needs no network."""

from functools import cache, partial
from importlib import metadata
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template

from ...env.words import phrases, say
from .outline import Outline


def render_page(outline: Outline) -> str:
    """Every text is escaped, except the charts that `to_svg` made."""
    footer = say("report.made_with", version=metadata.version("randori"))
    save = partial(say, "balance.scene_file")
    return _template().render(
        outline=outline, language=phrases().language, footer=footer, save=save
    )


@cache
def _template() -> Template:
    here = Path(__file__).parent
    # A grid looks the same here as on the web page, so they share its style sheet.
    loader = FileSystemLoader([here, here.parent / "web" / "static" / "css"])
    return Environment(
        loader=loader,
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    ).get_template("page.html")
