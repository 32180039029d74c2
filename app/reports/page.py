"""Reports as single HTML files that need no network.

A report's template lies in `templates/` and extends `base.html`, which lists its blocks and styles.
"""

from functools import cache
from importlib import metadata
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from ...env.files import write_atomically
from ...env.words import capital, phrases, say


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.globals.update(version=metadata.version("randori"), say=say, capital=capital)
    return templates


def render_page(template: str, /, **values: object) -> str:
    """Fill a template. Every value is escaped, except the charts that `to_svg` made.

    A template has `say`, and `words`: the phrases of the language being spoken.
    """
    spoken = {"language": phrases().language, "words": phrases()}
    return _templates().get_template(template).render(spoken | values)


def write_page(path: str | Path, template: str, /, **values: object) -> None:
    write_atomically(path, render_page(template, **values))
