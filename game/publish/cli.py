"""The command line: `python -m game`, and `quick-seven` once installed."""

import argparse
import io
import re
import shutil
import sys
import threading
import webbrowser
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from urllib.parse import urlsplit

from game.app.settings.own_copy import MOST_KILOBYTES, CreditError, credit_link, credit_text
from game.engine.errors import RulesError
from game.engine.rules import LIMITS, STANDARD, Rules
from game.publish import PublishError, runtime
from game.publish.local_site import LocalSite, source_site
from game.publish.packed_site import packed_site, read_logo, write_site
from game.publish.server import IDENTITY, Site, find_served, listen
from game.publish.sources import PAGE, Sources

EXAMPLE = "seven=10,bonus_seconds=90"
_SWITCH = {"true": True, "1": True, "false": False, "0": False}


def house_rules(text: str) -> Rules:
    """The standard rules, but for those that are named."""
    values, named = asdict(STANDARD), set()
    for part in text.split(","):
        name, is_set, value = (word.strip().lower() for word in part.partition("="))
        if not is_set or name not in values:
            raise argparse.ArgumentTypeError(
                f"{part!r} sets no rule: give values like {EXAMPLE}, for any of {', '.join(values)}"
            )
        if name in named:
            raise argparse.ArgumentTypeError(f"{name} is given twice")
        named.add(name)
        # What is neither a number nor a switch is left as text, for `Rules` to refuse by name.
        if name in LIMITS:
            values[name] = int(value) if re.fullmatch(r"-?[0-9]{1,9}", value) else value
        else:
            values[name] = _SWITCH.get(value, value)
    try:
        return Rules(**values)
    except RulesError as error:
        raise argparse.ArgumentTypeError(str(error)) from error


DEFAULT_PORT = 8007
PAGE_SUFFIXES = (".html", ".htm")
SITE_URL = re.compile(r"""https?://[^/\s?#<>"\\]+([/?][^\s#<>"\\]*)?""", re.IGNORECASE)


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A pipe on Windows has a narrow encoding, which may lack the letters of a folder's name.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        if options.command == "build":
            parts = {"text": options.credit, "url": options.credit_url, "logo": options.logo}
            credit = {part: value for part, value in parts.items() if value is not None}
            build(Sources.find(), options.folder, options.url or "", options.rules, credit)
        else:
            play(Sources.find(), options.port, dev=options.dev, open_browser=not options.no_browser)
    except PublishError as error:
        print(f"quick-seven: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        # Ctrl+C is how serving is meant to end, but a build that it cuts short has failed.
        return 130 if options.command == "build" else 0
    return 0


def build(
    sources: Sources,
    folder: Path,
    url: str,
    rules: Rules | None = None,
    credit: Mapping[str, str] | None = None,
) -> None:
    runtime.find_node()
    files = packed_site(sources, runtime.install(sources), url, rules=rules, credit=credit)
    write_site(files, folder)
    print(f"Wrote the site to {folder}. Its {PAGE} ({len(files[PAGE]) / 1e6:.1f} MB) also plays on its own.")
    name = urlsplit(url).path.rpartition("/")[2]
    if name != PAGE and name.lower().endswith(PAGE_SUFFIXES):
        print(f"Upload that file under the name {name}, to match --url.")


def play(sources: Sources, port: int, *, dev: bool, open_browser: bool) -> None:
    """Serves the game, unless it is served already: a second port would have none of its saved games."""

    def identity() -> bytes:
        return f"{sources.fingerprint()} {dev=}".encode()

    if url := find_served(identity(), port):
        print(f"Rapid Hit Quick Seven is already being served at {url}", flush=True)
        if open_browser:
            webbrowser.open(url)
        return
    site = choose_site(sources, dev=dev)
    serve(lambda name: identity() if name == IDENTITY else site(name), port, open_browser)


def choose_site(sources: Sources, *, dev: bool) -> Site:
    """The best form of the page that this machine can make."""
    if not runtime.is_available(sources):
        print("npm was not found, so the page loads Python from a CDN and needs a network connection.")
        return source_site(sources, None)
    installed = runtime.install(sources)
    site = (source_site if dev or not shutil.which("node") else LocalSite)(sources, installed)

    def on_a_sound_runtime(name: str) -> bytes | None:
        # The cache may be cleared or damaged while the server runs.
        if name == PAGE:
            runtime.install(sources)
        return site(name)

    return on_a_sound_runtime


def serve(site: Site, port: int, open_browser: bool) -> None:
    with listen(site, port) as server:
        if port not in (0, server.port):
            print(f"Port {port} is busy, so this is port {server.port}. Each port has its own saved games.")
        print(f"Rapid Hit Quick Seven is at {server.url} (Ctrl+C stops it)", flush=True)
        if open_browser:
            # Opening a browser that runs in the terminal does not return until it is closed.
            threading.Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
        server.serve_forever()


def port_number(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,5}", text) or int(text) > 65_535:
        raise argparse.ArgumentTypeError(f"{text!r} is not a port: give a number from 0 to 65535")
    return int(text)


def site_url(text: str) -> str:
    """The address of the site's folder, with its final slash, or else of a page with a name of its own.

    An address with a query stays as it is, since a host that needs one may mind its path too.
    """
    if not SITE_URL.fullmatch(text):
        raise argparse.ArgumentTypeError(
            f"{text!r} is not a site's address: give one like https://example.org/seven/, with no #"
        )
    if urlsplit(text).query:
        return text
    text = text.removesuffix("?")
    name = urlsplit(text).path.rpartition("/")[2]
    if name == PAGE:
        return text.removesuffix(PAGE)
    return text if name.lower().endswith(PAGE_SUFFIXES) else text.rstrip("/") + "/"


def _credit_part(check: Callable[[str], str]) -> Callable[[str], str]:
    """An empty value leaves that part out, whatever the source says."""

    def checked(text: str) -> str:
        try:
            return text and check(text)
        except CreditError as error:
            raise argparse.ArgumentTypeError(str(error)) from error

    return checked


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="quick-seven",
        description="Serve Rapid Hit Quick Seven on this machine and open it in a browser.",
    )
    parser.add_argument(
        "--port", type=port_number, default=DEFAULT_PORT, metavar="N", help="default %(default)s; 0 for any"
    )
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    parser.add_argument("--dev", action="store_true", help="serve the source page, not the packed one")
    commands = parser.add_subparsers(dest="command")
    about = "write the static site, with the whole game in its index.html"
    builder = commands.add_parser("build", help=about, description=about)
    builder.add_argument("folder", type=Path, metavar="DIR")
    builder.add_argument(
        "--url", type=site_url, help="where it will be hosted, for shared links and previews"
    )
    builder.add_argument("--rules", type=house_rules, help=f"the default house rules, such as {EXAMPLE}")
    for flag, value, check, purpose in (
        ("--credit", "TEXT", credit_text, "a line of credit for the start screen"),
        ("--credit-url", "URL", credit_link, "where that line links to"),
        ("--logo", "FILE", lambda name: read_logo(Path(name)), f"a picture of up to {MOST_KILOBYTES} KB"),
    ):
        builder.add_argument(flag, type=_credit_part(check), metavar=value, help=purpose)
    return parser
