"""The page's scripts, styles and words, which are the same for everyone."""

import mimetypes
from pathlib import Path
from typing import Any

from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles

from ...env.words import LANGUAGES, phrases

STATIC = Path(__file__).with_name("static")

# Windows takes types from its registry, where any program may have put one that browsers refuse.
MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}


def serve_files(app: FastAPI) -> None:
    for suffix, media_type in MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    app.mount("/static", StaticFiles(directory=STATIC))

    @app.get("/api/words", include_in_schema=False)
    def words() -> dict[str, dict[str, Any]]:
        return {language: phrases(language).names("page") for language in LANGUAGES}
