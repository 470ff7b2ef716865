"""The site that players get: the packed page, and beside it only what a browser must fetch apart."""

import json
import re
import runpy
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path

from game.app.settings.own_copy import CreditError, check_logo_size, logo_address, site_defaults
from game.app.shell.device import Credit
from game.engine.rules import STANDARD, Rules
from game.publish import PublishError, cache
from game.publish.app_files import PREVIEW, app_files, head_tags
from game.publish.library import compile_library
from game.publish.markup import SIGNATURE, Additions, Shell, pack_markup, sha256, unindent
from game.publish.payload import BASE, chunk_elements, payload_files
from game.publish.runtime import PYODIDE, PYSCRIPT, Runtime, faces
from game.publish.runtime_changes import CHANGES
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


# Pyodide's npm package holds no licence texts, so those of its parts are kept here.
PYODIDE_NOTICES = Path(__file__).with_name("pyodide_notices.txt")
# Pyodide brings these along for Node and for TypeScript. They never reach the page.
NOT_BUNDLED = {PYODIDE, "ws", "@types/emscripten"}
RULE = "\n\n" + "=" * 40 + "\n"


def notices(runtime: Runtime) -> str:
    pyodide = PYODIDE_NOTICES.read_text("utf-8").replace("{version}", runtime.version(PYODIDE))
    heading = (
        f"This page bundles modified copies of PyScript {runtime.version(PYSCRIPT)}, Pyodide and Python's "
        "library, under the licences below.\nThese are the changes, whose source is in the game's own.\n"
        + "".join(f"\n- {change.summary}" for change in CHANGES)
    )
    sections = [f"{', '.join(packages)}\n\n{text}" for text, packages in _npm_licences(runtime).items()]
    return RULE.join([heading, pyodide.strip(), *sections]) + "\n"


def _npm_licences(runtime: Runtime) -> dict[str, list[str]]:
    """The typeface, PyScript and the packages that its bundle is made from, by the text of their licence."""
    licences = defaultdict(list)
    for package in runtime.packages():
        if package not in NOT_BUNDLED:
            licences[_licence(runtime, package)].append(package)
    return licences


def _licence(runtime: Runtime, package: str) -> str:
    for path in sorted((runtime.modules / package).glob("LICENSE*")):
        return unindent(path.read_text("utf-8"))
    about = runtime.about(package)
    return f"By {about['author']}, under the {about['license']} licence."


def write_site(files: dict[str, bytes], folder: Path) -> None:
    try:
        _refuse_to_replace_others(files, folder)
        folder.mkdir(parents=True, exist_ok=True)
        _replace_together(files, folder)
    except OSError as error:
        raise PublishError(f"Cannot write the site to {folder}: {error.strerror}.") from error


def _replace_together(files: dict[str, bytes], folder: Path) -> None:
    """All are written aside first, so that a full disk leaves the old site whole."""
    drafts = {name: folder / f".{name}.part" for name in files}
    try:
        for name, draft in drafts.items():
            draft.write_bytes(files[name])
        for name, draft in drafts.items():
            draft.replace(folder / name)
    finally:
        for draft in drafts.values():
            draft.unlink(missing_ok=True)


def _refuse_to_replace_others(files: dict[str, bytes], folder: Path) -> None:
    page = folder / PAGE
    if page.is_file() and SIGNATURE.encode() in page.read_bytes():
        return
    for name, contents in files.items():
        path = folder / name
        if path.exists() and path.read_bytes() != contents:
            raise PublishError(f"{path} is not from an earlier build. Move it, or choose another folder.")
