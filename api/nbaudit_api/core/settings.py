"""The operator's settings, read from environment variables that start with NBAUDIT_."""

import os
import re
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field, IPvAnyNetwork, PositiveFloat, PositiveInt, SecretStr, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from nbaudit.intake.limits import MAX_UPLOAD_BYTES, MB

DATABASE_FILE = "nbaudit.sqlite"
ORIGIN = re.compile(r"https?://[A-Za-z0-9.-]+(:\d+)?")


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="NBAUDIT_", env_ignore_empty=True, hide_input_in_errors=True
    )

    home: Path = Field(default=Path(".nbaudit"), validate_default=True)
    database_url: str | None = Field(default=None, pattern=r"^(postgres(ql)?|sqlite)(\+\w+)?://")
    broker_url: str | None = None
    files_url: str | None = Field(default=None, pattern=r"^s3://\w")
    public_url: str = "http://127.0.0.1:8000"
    secret_key: SecretStr | None = Field(default=None, min_length=32)

    max_upload_mb: PositiveInt = MAX_UPLOAD_BYTES // MB
    max_data_files: PositiveInt = 50
    submissions_per_hour: PositiveInt = 30
    min_free_disk_mb: PositiveInt = 256

    slots: PositiveInt = min(os.cpu_count() or 1, 8)
    lease_seconds: PositiveFloat = 30
    shutdown_seconds: PositiveFloat = 20
    trusted: bool = False
    log_format: Literal["text", "json"] = "text"

    cors_origins: Annotated[list[str], NoDecode] = []
    # Networks that webhooks and LMS calls may reach although they are not public.
    allowed_networks: Annotated[list[IPvAnyNetwork], NoDecode] = []
    canvas_event_keys_url: str = "https://8axpcl50e4.execute-api.us-east-1.amazonaws.com/main/jwks"

    @field_validator("allowed_networks", "cors_origins", mode="before")
    @classmethod
    def split(cls, listed: object) -> object:
        return listed.replace(",", " ").split() if isinstance(listed, str) else listed

    @field_validator("cors_origins")
    @classmethod
    def whole_origins(cls, listed: list[str]) -> list[str]:
        origins = [origin.rstrip("/").lower() for origin in listed]
        if not all(map(ORIGIN.fullmatch, origins)):
            raise ValueError("List whole origins, such as https://portal.example.edu")
        return origins

    @field_validator("home")
    @classmethod
    def absolute(cls, home: Path) -> Path:
        return home.expanduser().resolve()

    @field_validator("public_url")
    @classmethod
    def without_final_slash(cls, url: str) -> str:
        return url.rstrip("/")

    @property
    def database(self) -> str:
        return self.database_url or f"sqlite:///{self.home / DATABASE_FILE}"

    @property
    def broker(self) -> str:
        return self.broker_url or f"sqla+sqlite:///{self.broker_file}"

    @property
    def broker_file(self) -> Path:
        return self.home / "broker.sqlite"

    @property
    def environments_folder(self) -> Path:
        return self.home / "environments"
