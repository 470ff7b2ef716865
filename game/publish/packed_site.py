"""The site that players get: the packed page, and beside it only what a browser must fetch apart."""

import json
import re
import runpy
from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path

from game.app.settings.own_copy import CreditError, check_logo_size, logo_address, site_defaults
from game.app.shell.device import Credit
from game.engine.rules import STANDARD, Rules
from game.publish import cache
from game.publish.app_files import PREVIEW, app_files, head_tags
from game.publish.errors import PublishError
from game.publish.library import compile_library
from game.publish.markup import Additions, Shell, pack_markup, sha256, unindent
from game.publish.notices import notices
from game.publish.payload import BASE, chunk_elements, payload_files
from game.publish.runtime import Runtime, faces
from game.publish.sources import ASSETS, DEFAULTS, PAGE, Sources

WORKER = "service-worker.js"
HEAD_SCRIPTS = ("boot.js", "packed/arrival.js")
LANGUAGE_SCRIPTS = ("../languages/page.js", "language.js")
WORKER_SCRIPTS = ("packed/base64.js", "packed/chunk.js", WORKER)
LOADER_SCRIPTS = (
    "journal.js",
    *(
        f"packed/{name}.js"
        for name in (
            "base64",
            "chunk",
            "payload",
            "typeface",
            "own-copy",
            "saved",
            "launch",
            "offline",
            "main",
        )
    ),
)
COMMENT_LINE = re.compile(r"^\s*//.*$", re.MULTILINE)


def packed_site(
    sources: Sources,
    runtime: Runtime,
    url: str = "",
    *,
    local: bool = False,
    rules: Rules | None = None,
    credit: Mapping[str, str] | None = None,
) -> dict[str, bytes]:
    """Every file of the site. A `local` site's worker prefers the server to its own cache.

    Any `rules` take the place of the sources' own `DEFAULT_RULES`, and so do any parts of a `credit`.
    """
    files = payload_files(sources, runtime, compile_library(sources, runtime))
    chunks = [element for name, contents in files.items() for element in chunk_elements(name, contents)]
    extras = app_files(sources)
    defaults = _defaults(sources, rules, credit or {})

    def shell(release: str) -> Shell:
        return pack_markup(sources, _additions(sources, runtime, head_tags(url, defaults), release, chunks))

    # A page cannot hold its own hash, so a release is named after all that it holds but that name.
    unnamed = _page(shell(""), chunks)
    release = cache.fingerprint([unnamed, *extras.values(), _script(sources, WORKER_SCRIPTS).encode()])
    page = _page(shell(release), chunks)
    kept = [name for name in extras if name != PREVIEW]
    build = {"release": release, "pageHash": sha256(page), "files": kept, "networkFirst": local}
    return {PAGE: page, **extras, WORKER: _script(sources, WORKER_SCRIPTS, BUILD=build).encode()}


def read_logo(path: Path) -> str:
    try:
        check_logo_size(path.stat().st_size)
        return logo_address(path.read_bytes())
    except OSError as error:
        raise CreditError(f"Cannot read {path}: {error.strerror}.") from error


def _defaults(sources: Sources, rules: Rules | None, given: Mapping[str, str]) -> str:
    """The page needs them before Python runs. Compiling the game has shown that they can be read."""
    names = runpy.run_path(str(sources.path(DEFAULTS)))
    credit = Credit.named_in(names)._replace(**given)
    if not (rules or any(credit) or names["DEFAULT_RULES"] != STANDARD):
        return ""
    try:
        if credit.logo and "logo" not in given:
            credit = credit._replace(logo=read_logo(sources.path(credit.logo)))
        return site_defaults(rules or names["DEFAULT_RULES"], credit)
    except CreditError as error:
        raise PublishError(f"{DEFAULTS}: {error}") from error


def _page(shell: Shell, chunks: list[str]) -> bytes:
    own_copy = chunk_elements("shell.json", json.dumps(asdict(shell)).encode(), size=None)
    return "".join([shell.before, *own_copy, *chunks, shell.after]).encode()


def _additions(sources: Sources, runtime: Runtime, tags: str, release: str, chunks: list[str]) -> Additions:
    build = {"base": BASE, "release": release, "worker": WORKER, "faces": faces(sources)}
    return Additions(
        head_tags=tags,
        # The shell is a chunk too, so that the page can make a clean copy of itself.
        head_script=_script(
            sources, HEAD_SCRIPTS, CHUNK_COUNT=len(chunks) + 1, CHUNK_LENGTH=sum(map(len, chunks))
        ),
        language_script=_script(sources, LANGUAGE_SCRIPTS),
        loader=_script(sources, LOADER_SCRIPTS, BUILD=build),
        notices=notices(runtime),
    )


def _script(sources: Sources, names: tuple[str, ...], **constants: object) -> str:
    """These scripts as one function, which is handed the constants."""
    code = "\n".join(sources.text(f"{ASSETS}/scripts/{name}") for name in names)
    values = ", ".join(json.dumps(value) for value in constants.values())
    body = unindent(COMMENT_LINE.sub("", code))
    return f'(function ({", ".join(constants)}) {{\n"use strict";\n{body}\n}})({values});'
