"""Rules read back in plain words."""

from fastapi import APIRouter

from ....env.model.rules import Rules
from ..vocabulary import VocabularyView, vocabulary_view
from .context import Words

router = APIRouter(prefix="/rules", tags=["Fighters, scenes and rules"])


@router.post("/vocabulary")
def list_the_vocabulary(rules: Rules, words: Words) -> VocabularyView:
    """All that a technique or a condition may name under some rules, and the limits."""
    return vocabulary_view(rules, words)
