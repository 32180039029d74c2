"""The user's own models."""

from fastapi import APIRouter
from pydantic import BaseModel, Field

from ...context import LANGUAGE, RAW_BODY, Filename, Upload
from ..models import delete_model, keep_model, kept_models

router = APIRouter(tags=["Models"])


class Models(BaseModel):
    models: list[str] = Field(description="The names that a seat's `model` may have.")


class KeptModel(Models):
    name: str


@router.post("/models/import", openapi_extra=RAW_BODY, dependencies=[LANGUAGE])
def import_a_model(content: Upload, filename: Filename) -> KeptModel:
    """Keep a file made by `randori train` or `randori.training.export`. None is replaced."""
    name = keep_model(content, filename)
    return KeptModel(name=name, models=list(kept_models()))


@router.delete("/models")
def delete_a_model(name: str) -> Models:
    """In fights that use it, each seat's level plays in its place."""
    delete_model(name)
    return Models(models=list(kept_models()))
