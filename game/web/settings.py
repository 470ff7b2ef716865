"""The views of the settings, the house rules, an owner's credit, the licences and the list of keys."""

from game import __version__
from game.app.settings.house_rules import HouseRulesModel, NumberField
from game.app.settings.own_copy import MOST_KILOBYTES, CreditModel
from game.app.settings.settings import KeysModel, LicencesModel, SettingsModel
from game.app.shell.commands import Button, Fill
from game.app.shell.device import Credit
from game.text.catalogue import N_, _, language
from game.text.languages import ENGLISH, LANGUAGES
from game.web.browser import dom, loader
from game.web.browser.interfaces import DomEvent, Element
from game.web.kit.controls import Chooser, Controls, Send
from game.web.kit.elements import LiveElement, Region, el, fill, flag, labelled
from game.web.kit.view import Sheet


class SettingsView(Sheet[SettingsModel]):
    id = "settings"
    title = N_("Settings")

    def __init__(self, send: Send) -> None:
        super().__init__(send)
        self._language = el("select", id="language", aria_label=_("Language"))
        self._keeping: Region[tuple[Button, ...]] = Region(el("div", "row"), self.controls.buttons)
        self.controls.listen("change", lambda event: send(Fill("language", event.target.value)))

    def draw(self, model: SettingsModel) -> None:
        controls = self.controls
        switches, themes = list(map(controls.switch, model.switches)), controls.buttons(model.themes)
        # From then on the controls change in place, and the focus stays where it is.
        if not self.body.firstChild:
            options = (el("option", "", each.name, value=tag, lang=tag) for tag, each in LANGUAGES.items())
            fill(self._language, el("option", "", _("Same as the browser"), value=""), *options)
            fill(
                self.body,
                *switches,
                el("h3", "", _("Theme")),
                el("div", "row", *themes, role="group", aria_label=_("Theme")),
                el("h3", "", _("Language")),
                self._language,
                None if language() is ENGLISH else _translation_note(),
                el("h3", "", _("More")),
                controls.row(model.sheets),
                self._keeping.element,
                el(
                    "p",
                    "about muted",
                    el("span", "", _("Version {version}", version=__version__), id="version"),
                    *controls.buttons([model.licences]),
                ),
            )
        self._keeping.show(model.keeping)
        self._language.value = model.language


def _translation_note() -> Element:
    file = f"translations/{language().tag.replace('-', '_')}.po"
    note = _(
        "This translation was made by an AI model. To correct it, send a change to {file} in the game’s "
        "source.",
        file=file,
    )
    return el("p", "muted", note, id="language-note")


class HouseRulesView(Sheet[HouseRulesModel]):
    id = "house-rules"
    title = N_("House rules")

    def __init__(self, send: Send) -> None:
        super().__init__(send)
        self._refusals = 0
        self._status = LiveElement(el("p", "status", id="house-rules-status", role="status"))
        _send_typing(self.controls)

    def draw(self, model: HouseRulesModel) -> None:
        controls = self.controls
        if not self.body.firstChild:
            rules = (
                controls.switch(rule) if isinstance(rule, Button) else _field(rule) for rule in model.rules
            )
            note = _(
                "These apply from your next game, but not to daily deals. Such games stay out of your "
                "records."
            )
            fill(self.body, el("p", "muted", note), *rules, controls.row(model.buttons))
            offers_note = el("p", "muted", _("Others can play with these points too."))
            self.body.append(offers_note, controls.row(model.offers), self._status.element)
        self._status.text(model.status)
        if model.status:
            self._status.element.scrollIntoView(False)
        for rule in model.rules:
            controls.switch(rule) if isinstance(rule, Button) else _update(rule)
        if model.refusals != self._refusals and (bad := self.body.querySelector("[aria-invalid=true]")):
            bad.focus()
        self._refusals = model.refusals


def _send_typing(controls: Controls) -> None:
    def typed(event: DomEvent) -> None:
        if name := event.target.getAttribute("name"):
            controls.send(Fill(name, event.target.value, settled=event.type == "change"))

    controls.listen("input", typed)
    controls.listen("change", typed)


def _field(rule: NumberField) -> Element:
    id_ = f"rule-{rule.name}"
    field = el(
        "input",
        id=id_,
        name=rule.name,
        type="text",
        inputmode="numeric",
        autocomplete="off",
        maxlength=12,
        aria_describedby=f"{id_}-problem {id_}-caution",
    )
    problem = el("p", "problem", id=f"{id_}-problem", role="alert")
    caution = el("p", "status caution", id=f"{id_}-caution", role="status")
    return el("div", "", el("label", "setting", labelled(rule.label, rule.detail), field), problem, caution)


def _update(rule: NumberField) -> None:
    field = dom.by_id(f"rule-{rule.name}")
    field.setAttribute("aria-invalid", flag(bool(rule.problem)))
    # Writing either again would move the caret, or read the alert out again.
    if field.value != rule.text:
        field.value = rule.text
    for part, text in (("problem", rule.problem), ("caution", rule.caution)):
        if (said := dom.by_id(f"rule-{rule.name}-{part}")).textContent != text:
            said.textContent = text


class CreditView(Sheet[CreditModel]):
    id = "crediting"
    title = N_("Your name and logo")

    def __init__(self, send: Send) -> None:
        super().__init__(send)
        self._refusals = 0
        self._previewed: Credit | None = None
        self._preview = el("p", "credit", id="credit-preview")
        self._fields = {
            "text": _credit_field("text", dir="auto", placeholder=_("Made for the Elm Street Club")),
            "url": _credit_field(
                "url", dir="ltr", placeholder="example.org", inputmode="url", autocapitalize="off"
            ),
        }
        self._problems = {
            part: LiveElement(el("p", "problem", id=f"credit-{part}-problem", role="alert"))
            for part in self._fields
        }
        self._chooser = Chooser(self.controls, "logo", "logo-status")
        self._chooser.button.append(
            _("Choose a logo"), el("small", "", _("up to {most} KB", most=MOST_KILOBYTES))
        )
        self._logo: Region[Button | None] = Region(
            el("div", "row"), lambda remove: [self._chooser.button, *self.controls.buttons([remove])]
        )
        self._status = LiveElement(el("p", "status", id="credit-status", role="status"))
        _send_typing(self.controls)

    def draw(self, model: CreditModel) -> None:
        if not self.body.firstChild:
            title = el("i", "wordmark")
            self.body.append(
                el("div", "preview", title, self._preview, role="group", aria_label=_("Preview"))
            )
            for part, label in (("text", _("Credit")), ("url", _("Link"))):
                self._fields[part].value = getattr(model.typed, part)
                self.body.append(
                    el("div", "", el("label", "", label, self._fields[part]), self._problems[part].element)
                )
            save = self.controls.button(model.save)
            self.body.append(self._logo.element, *self._chooser.report, save, self._status.element)
        if model.preview != self._previewed:
            self._previewed = model.preview
            loader.draw_credit(self._preview, model.preview)
        for part, field in self._fields.items():
            self._problems[part].text(model.problems[part])
            field.setAttribute("aria-invalid", flag(bool(model.problems[part])))
        self._logo.show(model.remove_logo)
        self._chooser.show(None, model.problems["logo"], is_problem=True)
        self._status.text(model.status)
        if model.status:
            dom.bring_into_view(self._status.element)
        if model.refusals != self._refusals:
            self._refusals = model.refusals
            self.focus()

    def first_control(self) -> Element:
        return self.body.querySelector("[aria-invalid=true]") or self._fields["text"]


def _credit_field(part: str, **attributes: str) -> Element:
    id_ = f"credit-{part}"
    return el("input", id=id_, name=part, type="text", aria_describedby=f"{id_}-problem", **attributes)


class LicencesView(Sheet[LicencesModel]):
    id = "licence-notices"
    title = N_("Licences")

    def draw(self, model: LicencesModel) -> None:
        fill(self.body, *(el("p", "", section, lang="en", dir="ltr") for section in model.sections))


class KeysView(Sheet[KeysModel]):
    id = "keys"
    title = N_("Keys")

    def draw(self, model: KeysModel) -> None:
        shortcuts = {
            ("1", "2", "3"): _("Place the card on the left, middle or right hand."),
            ("←", "↓", "→"): _("Place the card likewise, or step through a review."),
            ("P", _("Esc")): _("Pause, or resume."),
            ("H",): _("Ask for a hint."),
            ("U", "R"): _("Undo a move, or redo it."),
            ("T",): _("Read the table to a screen reader."),
            ("M",): _("Turn the sound off or on."),
            (_("Enter"),): _("Press the main button."),
            ("?",): _("Show this list."),
        }
        entries = [
            part
            for keys, does in shortcuts.items()
            for part in (el("dt", "", *(el("kbd", "", key) for key in keys)), el("dd", "", does))
        ]
        note = el("p", "muted", _("Letter and digit keys can be turned off in Settings."))
        fill(self.body, el("dl", "keys", *entries), note)
