"""What an owner sets in their copy of the page: the house rules that players start on, and a credit.

The sheet here, the command line and `game.player.defaults` are all checked by these same functions.
"""

import json
import re
import unicodedata
from binascii import b2a_base64, crc32
from enum import Enum, auto
from pyexpat import ExpatError, ParserCreate
from typing import NamedTuple

from game.app.shell.commands import Button, Command, Fill, Load
from game.app.shell.device import Credit
from game.app.shell.routes import ToCredit
from game.app.shell.screen import Screen, Services
from game.engine.rules import Rules, write_rules
from game.player.storage.spaces import space_of
from game.player.storage.store import Store
from game.text import page
from game.text.catalogue import _, sentences

MOST_CHARACTERS = 100
MOST_KILOBYTES = 200
# The name that a host serves for a folder's own address.
_FILE_NAME = "index.html"

_LABEL = r"""[^\s./?#@:\\<>"%^|\[\]]+"""
_PORT_AND_PATH = r"(:\d{1,5})?([/?#]\S{0,2000})?"
_LINK = re.compile(rf"https?://({_LABEL}(\.{_LABEL})*\.?|\[[0-9a-f:]+\]){_PORT_AND_PATH}", re.IGNORECASE)
_BARE_LINK = re.compile(rf"{_LABEL}(\.{_LABEL})+{_PORT_AND_PATH}")
# How each kind begins and ends, so that a file which was cut short is refused too.
_PICTURES = {
    "png": rb"\x89PNG\r\n\x1a\n....IHDR.*IEND.*",
    "jpeg": rb"\xff\xd8\xff.*\xff\xd9.*",
    "gif": rb"GIF8[79]a.*\x00;\s*",
    "webp": rb"RIFF....WEBPVP8.*",
}


class CreditError(ValueError):
    """A credit, link or logo that a page cannot have. The message says why."""


def credit_text(typed: str) -> str:
    """One line. It is only ever shown as text, so any mark may stand in it."""
    kept = (each for each in typed if each.isspace() or unicodedata.category(each) not in ("Cc", "Cs"))
    text = " ".join("".join(kept).split())
    if len(text) > MOST_CHARACTERS:
        raise CreditError(_("The credit is too long. Keep it to {most} characters.", most=MOST_CHARACTERS))
    return text


def credit_link(typed: str) -> str:
    """People leave out the https://, as a browser lets them."""
    link = typed.strip()
    if _BARE_LINK.fullmatch(link):
        return f"https://{link}"
    if link and not _LINK.fullmatch(link):
        raise CreditError(_("The link must be an http or https address, such as https://example.org."))
    return link


def check_logo_size(size: int) -> None:
    if size > MOST_KILOBYTES * 1024:
        raise CreditError(_("The logo is too large. Choose one of up to {most} KB.", most=MOST_KILOBYTES))


def logo_address(contents: bytes) -> str:
    """The picture as a `data:` address. Its contents give its kind, since a file's name may be wrong."""
    check_logo_size(len(contents))
    kinds = (kind for kind, shape in _PICTURES.items() if re.fullmatch(shape, contents, re.DOTALL))
    kind = next(kinds, "svg+xml")
    is_cut_short = kind == "webp" and len(contents) < int.from_bytes(contents[4:8], "little")
    if is_cut_short or (kind == "svg+xml" and not _is_svg(contents)):
        raise CreditError(_("That file is not a picture. Choose a PNG, JPEG, GIF, WebP or SVG."))
    return f"data:image/{kind};base64,{b2a_base64(contents, newline=False).decode()}"


def _is_svg(contents: bytes) -> bool:
    """As a browser wants it for an image, in which none of its scripts run and nothing is fetched."""
    elements: list[str] = []
    parser = ParserCreate(namespace_separator=" ")
    parser.StartElementHandler = lambda name, _attributes: elements.append(name)
    try:
        parser.Parse(contents, True)
    except (ExpatError, LookupError, ValueError):
        return False
    return elements[0] == "http://www.w3.org/2000/svg svg"


def checked(credit: Credit) -> Credit:
    return Credit(credit_text(credit.text), credit_link(credit.url), credit.logo)


def site_defaults(rules: Rules, credit: Credit | None = None) -> str:
    """JSON. With the rules goes what the static page needs in order to state them before Python runs."""
    defaults = {
        "rules": write_rules(rules),
        "space": space_of(rules),
        "figures": page.figures(rules),
        "instead": page.stand_ins(rules),
        **({"credit": checked(credit)._asdict()} if credit and any(credit) else {}),
    }
    return json.dumps(defaults, separators=(",", ":"))


class OwnCopy:
    """The copy that this tab would save. Its credit is the page's own, but for what was typed over it."""

    def __init__(self, services: Services) -> None:
        self._settings = services.player.settings
        # What has been typed belongs to this tab, and is no part of the player's history.
        self._drafts = Store(services.device.session, lambda _: None, services.device.space)
        self._delivery = services.device.delivery
        self._pages = self._delivery.credit()
        # A tab may go on to another owner's copy on the same origin.
        self._prefix = f"credit:{crc32(json.dumps(self._pages).encode())}:"

    def draft(self) -> Credit:
        typed = (self._drafts.get(self._prefix + part) for part in Credit._fields)
        return Credit(*(old if new is None else new for old, new in zip(self._pages, typed, strict=True)))

    def write(self, part: str, text: str) -> None:
        self._drafts.put(self._prefix + part, text)

    def save(self) -> str:
        """Returns what to tell the owner. Raises CreditError if the draft is not sound."""
        self._delivery.save_own_copy(site_defaults(self._settings.rules, self.draft()), _FILE_NAME)
        doubt = _("If nothing arrives, the page around the game forbids downloads.")
        return sentences(
            _(
                "Look for {name} in your downloads. It is the whole game, with these points as its defaults. "
                "Upload it to any website.",
                name=_FILE_NAME,
            ),
            doubt if self._delivery.status().is_guest else "",
        )


class _Do(Enum):
    REMOVE_LOGO = auto()
    SAVE = auto()


class CreditModel(NamedTuple):
    typed: Credit
    preview: Credit
    problems: dict[str, str]
    """By the name of the credit's part."""
    remove_logo: Button | None
    save: Button
    status: str
    refusals: int
    """How often saving has been refused. Each time, the first bad field takes the focus."""


class CreditScreen(Screen):
    is_overlay = True

    def __init__(self, route: ToCredit, services: Services) -> None:
        super().__init__(route, services)
        self._copy = OwnCopy(services)
        self._draft = self._copy.draft()
        self._status = self._logo_problem = ""
        self._is_typing_link = False
        self._refusals = 0

    def model(self) -> CreditModel:
        draft, problems = self._draft, {"text": "", "url": "", "logo": self._logo_problem}
        sound = {"text": draft.text[:MOST_CHARACTERS], "logo": draft.logo}
        for part, check in (("text", credit_text), ("url", credit_link)):
            try:
                sound[part] = check(getattr(draft, part))
            except CreditError as error:
                # Every link is unsound on the way to being whole.
                problems[part] = "" if part == "url" and self._is_typing_link else str(error)
        return CreditModel(
            draft,
            Credit(**sound),
            problems,
            Button("remove-logo", _("Remove"), _Do.REMOVE_LOGO) if draft.logo else None,
            Button("save-credited", _("Save your own copy"), _Do.SAVE, "primary"),
            self._status,
            self._refusals,
        )

    def take(self, command: Command) -> None:
        match command:
            case Fill("text" | "url" as part, text, settled):
                self._is_typing_link = part == "url" and not settled
                self._write(part, text)
            case Load(size, read):
                try:
                    check_logo_size(size)
                    read(self.scheduler.callback(self._take_logo))
                except CreditError as error:
                    self._logo_problem = str(error)
            case _Do.REMOVE_LOGO:
                self._write("logo", "")
            case _Do.SAVE:
                self._is_typing_link, self._logo_problem = False, ""
                try:
                    self._status = self._copy.save()
                except CreditError:
                    self._refusals += 1
            case _:
                super().take(command)

    def _take_logo(self, contents: bytes | None) -> None:
        if contents is None:
            self._logo_problem = _("That file could not be read.")
            return
        try:
            self._write("logo", logo_address(contents))
        except CreditError as error:
            self._logo_problem = str(error)

    def _write(self, part: str, text: str) -> None:
        self._copy.write(part, text)
        self._draft = self._draft._replace(**{part: text})
        self._status = self._logo_problem = ""
