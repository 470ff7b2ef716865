"""The hosted site as an app: offline after one visit, installable, and updated without harm."""

import pytest
from playwright.sync_api import expect

from game.publish.local_site import LocalSite
from game.publish.packed_site import WORKER, packed_site
from game.publish.server import Handler, Server
from game.publish.sources import PAGE
from tests.browser.delivery.playing import LINK, begin, expect_phase, finish, open_ready
from tests.browser.visitor import PHONE, Visitor
from tests.games import finished
from tools.benchmark.budget import WIRE_LIMIT_MB
from tools.hosting import running
from tools.trees import copy_sources

PATH = "games/seven/"
NOTES = b'<link rel="icon" href="data:,"><title>Notes</title>'
BREAK_THE_NEXT_SHEET = """() => {
  const { prototype } = HTMLDialogElement, { showModal } = prototype;
  prototype.showModal = () => {
    prototype.showModal = showModal;
    throw new Error("provoked by the test");
  };
}"""


def name_release(sources, name):
    marked = sources.text(PAGE).replace("</title>", f'</title><meta name="release" content="{name}">')
    sources.path(PAGE).write_text(marked, "utf-8")
    return sources


@pytest.fixture(scope="module")
def releases(tmp_path_factory, installed):
    sources = {name: name_release(copy_sources(tmp_path_factory.mktemp(name)), name) for name in "AB"}
    return {name: packed_site(sources[name], installed) for name in sources}


@pytest.fixture
def context(new_profile):
    """On disk, because an incognito cache is too small to keep the page, and could never serve it stale."""
    return new_profile(bare=True)


@pytest.fixture
def url(host, releases):
    return host.publish(PATH, releases["A"].get)


def visit(context, url):
    page = open_ready(context.new_page(), url)
    expect(page.locator("#offline-status")).to_contain_text("Works offline")
    page.wait_for_function("() => navigator.serviceWorker.controller")
    return page


def release_of(page):
    return page.get_attribute("meta[name=release]", "content")


def return_to(page):
    """As when the player comes back to the tab, which is when it looks for a new release."""
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def take_update(page, phase="ready"):
    with page.expect_event("load"):
        page.click("#apply-update")
    expect_phase(page, phase)


def try_to_update(page):
    """Returns the state that the new worker ends in."""
    return page.evaluate("""async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      return new Promise((resolve) => installing.onstatechange = () => resolve(installing.state));
    }""")


@pytest.mark.parametrize(
    ("first", "later"), [("/", ""), ("/index.html", "/?never=seen"), ("/?from=chat", "/?never=seen")]
)
def test_one_visit_downloads_the_page_once_and_then_it_plays_offline(new_profile, host, url, first, later):
    context, folder = new_profile(), url.removesuffix("/")
    page = visit(context, folder + first)
    assert [transfer.name for transfer in host.transfers].count(PATH + PAGE) == 1
    assert sum(transfer.wire_bytes for transfer in host.transfers) <= WIRE_LIMIT_MB * 1e6
    assert context.new_cdp_session(page).send("Page.getInstallabilityErrors")["installabilityErrors"] == []
    page.close()
    host.publish(PATH, {}.get)
    context.set_offline(True)
    page = open_ready(context.new_page(), folder + later + LINK)
    assert page.url == url + later.removeprefix("/") + LINK
    begin(page)
    finish(page)


def test_install_shows_the_browsers_prompt_once(new_page, site):
    page = open_ready(new_page(), site)
    page.evaluate("""() => {
      window.prompts = 0;
      dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt: () => prompts++ }));
    }""")
    Visitor(page, site).click("open-settings", "install")
    expect(page.locator("#install")).to_be_hidden()
    assert page.evaluate("prompts") == 1


def test_a_phone_is_offered_its_home_screen_before_a_file(new_page, url):
    page = visit(new_page(service_workers="allow", **PHONE).context, url)
    Visitor(page, url).click("open-settings")
    expect(page.locator("#install")).to_contain_text("home screen")
    expect(page.locator("#install, #save-offline").first).to_have_id("install")


def test_an_update_never_interrupts_a_game(context, host, url, releases):
    playing = visit(context, url + LINK)
    begin(playing, moves=5)
    host.publish(PATH, releases["B"].get)
    return_to(playing)
    playing.wait_for_function("() => quickSeven.updateReady")
    expect(playing.locator("#apply-update")).to_be_hidden()

    other = visit(context, url)
    take_update(other)
    assert (release_of(other), release_of(playing)) == ("B", "A")
    finish(playing, moves_made=5)
    take_update(playing, phase="over")
    assert release_of(playing) == "B"


def test_failed_downloads_leave_the_old_release_working_and_the_next_visit_is_offered_the_new_one(
    context, host, url, releases
):
    page = visit(context, url)
    faults = {
        "missing": None,
        "cut short": releases["B"][PAGE][:-500_000],
        "still the old one": releases["A"][PAGE],
    }
    for fault, broken in faults.items():
        host.publish(PATH, (releases["B"] | {PAGE: broken}).get)
        assert try_to_update(page) == "redundant", fault
        page.close()
        page = visit(context, url)
        assert release_of(page) == "A", fault
        expect(page.locator("#apply-update")).to_be_hidden()

    page.close()
    host.publish(PATH, releases["B"].get)
    page = visit(context, url)
    assert release_of(page) == "A"
    take_update(page)
    assert release_of(page) == release_of(visit(context, url)) == "B"
    expect(page.locator("#apply-update")).to_be_hidden()
    assert len(page.evaluate("caches.keys()")) == 1


def test_reload_gets_past_a_release_that_cannot_start(
    context, host, url, releases, installed, tmp_path, expected_errors
):
    expected_errors.append("Unexpected token")
    sources = copy_sources(tmp_path)
    sources.path("game/assets/scripts/packed/main.js").write_text("Nothing of this loader will run.")
    page = visit(context, url)
    host.publish(PATH, packed_site(sources, installed).get)
    return_to(page)
    page.click("#apply-update")
    expect_phase(page, "failed")

    host.publish(PATH, releases["B"].get)
    page.click("#failure-reload")
    expect_phase(page, "ready")
    assert release_of(page) == "B"


def test_reload_after_a_crash_opens_the_newest_release(context, host, url, releases, expected_errors):
    expected_errors.append("provoked by the test")
    page = visit(context, url)
    for newest in "AB":
        if newest != "A":
            host.publish(PATH, releases[newest].get)
            return_to(page)
            page.wait_for_function("() => quickSeven.updateReady")
        page.evaluate(BREAK_THE_NEXT_SHEET)
        page.click("#open-settings")
        with page.expect_event("load"):
            page.click("#crash-reload")
        expect_phase(page, "ready")
        assert release_of(page) == newest


def test_a_host_that_adds_a_script_to_the_page_still_delivers_releases(
    context, host, url, releases, expected_errors
):
    expected_errors.append("Content Security Policy")
    page = visit(context, url)
    altered = releases["B"][PAGE].replace(b"</body>", b"<script>count()</script></body>")
    host.publish(PATH, (releases["B"] | {PAGE: altered}).get)
    return_to(page)
    take_update(page)
    assert release_of(page) == "B"


def test_a_forced_reload_is_not_offered_the_release_that_it_has(context, host, url, releases):
    page = visit(context, url)
    [old_cache] = page.evaluate("caches.keys()")
    host.publish(PATH, releases["B"].get)
    with page.expect_event("load"):
        context.new_cdp_session(page).send("Page.reload", {"ignoreCache": True})
    page.wait_for_function("() => navigator.serviceWorker.controller")
    assert old_cache not in page.evaluate("caches.keys()")
    assert release_of(page) == release_of(visit(context, url)) == "B"
    expect(page.locator("#apply-update")).to_be_hidden()


def test_other_sites_on_the_origin_are_left_alone(context, host, url, releases):
    inner = host.publish(PATH + "beta/", releases["A"].get)
    notes = host.publish(PATH + "notes/", {PAGE: NOTES}.get)
    page = visit(context, inner)
    page.evaluate("caches.open('a-neighbour').then(() => {})")
    theirs = page.evaluate("caches.keys()")
    visit(context, url).close()
    host.publish(PATH, releases["B"].get)
    take_update(visit(context, url))
    assert set(theirs) < set(page.evaluate("caches.keys()"))
    assert release_of(visit(context, inner)) == "A"
    page.goto(notes)
    assert page.title() == "Notes"


def answer_for_the_worker(monkeypatch, status):
    """With no status, the host drops the connection."""
    usual = Handler.do_GET

    def answer(handler):
        if not handler.path.endswith(PATH + WORKER):
            usual(handler)
        elif status:
            handler.send_error(status)
        else:
            handler.close_connection = True

    monkeypatch.setattr(Handler, "do_GET", answer)


def kept_by(page):
    """The scopes of the origin's workers, and the names of its caches."""
    return page.evaluate("""async () => [
      (await navigator.serviceWorker.getRegistrations()).map(({ scope }) => scope), await caches.keys()
    ]""")


def fate_of(page):
    return page.evaluate("""() => new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }) => resolve(data);
      navigator.serviceWorker.controller.postMessage("fate?", [port2]);
      setTimeout(resolve, 30_000, "no answer");
    })""")


def wait_until_nothing_is_kept(page):
    page.evaluate("""async () => {
      const deadline = Date.now() + 30_000;
      while ((await caches.keys()).length && Date.now() < deadline) await new Promise(requestAnimationFrame);
    }""")
    assert kept_by(page) == [[], []]


def own_copy_of(page):
    with page.expect_download() as download:
        Visitor(page, page.url).click("open-settings", "open-house-rules", "own-copy")
    return download.value.path().read_bytes()


@pytest.mark.parametrize("status", [404, 410])
def test_a_replaced_site_lets_go_of_its_visitors_and_of_nothing_else(
    context, host, url, releases, monkeypatch, expected_errors, status
):
    expected_errors.append(str(status))
    neighbour = visit(context, host.publish(PATH + "beta/", releases["A"].get))
    theirs = kept_by(neighbour)
    visit(context, url).close()
    host.publish(PATH, {PAGE: NOTES}.get)
    answer_for_the_worker(monkeypatch, status)
    page = open_ready(context.new_page(), url)
    expect(page.locator("#apply-update")).to_be_visible()
    assert (page.evaluate("quickSeven.offline"), kept_by(page)) == ("no", theirs)
    neighbour.goto(url)
    assert neighbour.title() == "Notes"
    page.click("#apply-update")
    expect(page).to_have_title("Notes")


def test_a_removed_site_keeps_its_game_and_offers_the_backup_and_the_file_until_it_is_back_or_replaced(
    context, host, url, releases, expected_errors
):
    expected_errors.append("404")
    visit(context, url).close()
    host.publish(PATH, {}.get)
    me = Visitor(context.new_page(), url).open().sees("#offline-status", "This site has gone")
    me.reload("ready").sees("#offline-status", "This site has gone")
    expect(me["#apply-update"]).to_be_hidden()
    me.start("deal=7").finish(finished(7).moves).click("share", "name-done")
    assert host.url not in me["#share-text"].input_value()
    with me.page.expect_download() as file:
        me.click("close-sharing", "menu", "gone-save")
    assert file.value.path().read_bytes() == releases["A"][PAGE]
    with me.page.expect_download() as backup:
        me.click("gone-backup", "save-backup")
    assert me.records()[0].moves in backup.value.path().read_text("utf-8")

    host.publish(PATH, releases["A"].get)
    return_to(me.click("close-backup").page)
    me.sees("#offline-status", "Works offline")
    host.publish(PATH, {PAGE: NOTES}.get)
    return_to(me.page)
    wait_until_nothing_is_kept(me.page)


def test_a_replaced_site_lets_go_in_a_frame_too(context, host, url, expected_errors):
    expected_errors.append("404")
    page = visit(context, url)
    page.goto(host.publish("", {PAGE: NOTES}.get))
    host.publish(PATH, {PAGE: NOTES}.get)
    page.set_content(f'<iframe src="{url}"></iframe>')
    wait_until_nothing_is_kept(page)


def test_a_host_that_is_at_fault_or_out_of_reach_keeps_its_visitors(
    context, url, monkeypatch, expected_errors
):
    expected_errors += ["403", "500", "503", "ERR_EMPTY_RESPONSE", "fetching the script"]
    page = visit(context, url)
    kept = kept_by(page)
    for status in (403, 500, 503, None):
        answer_for_the_worker(monkeypatch, status)
        return_to(page)
        assert (fate_of(page), page.evaluate("quickSeven.updateReady"), kept_by(page)) == (
            "unknown",
            False,
            kept,
        )


@pytest.mark.parametrize("way", ["forced reload", "empty worker"])
def test_an_own_copy_drops_a_worker_that_cannot_let_go_by_itself(
    context, host, releases, expected_errors, way
):
    expected_errors.append("404")
    older = releases["A"] | {WORKER: releases["A"][WORKER].replace(b'"fate?"', b'"unknown"')}
    page = visit(context, url := host.publish(PATH, older.get))
    copy = own_copy_of(page)
    if way == "forced reload":
        host.publish(PATH, {PAGE: copy}.get)
        with page.expect_event("load"):
            context.new_cdp_session(page).send("Page.reload", {"ignoreCache": True})
    else:
        host.publish(PATH, {PAGE: copy, WORKER: b""}.get)
        assert try_to_update(page) == "installed"
        page.goto(host.publish("", {PAGE: NOTES}.get))
        page.evaluate(
            """async (url) => {
              const { waiting } = await navigator.serviceWorker.getRegistration(url);
              if (waiting) await new Promise((resolve) => (waiting.onstatechange = resolve));
            }""",
            url,
        )
        # Ten minutes on, the HTTP cache no longer has the old page.
        context.new_cdp_session(page).send("Network.clearBrowserCache")
        page.goto(url)
    wait_until_nothing_is_kept(page)
    page.reload()
    expect(page.locator("meta[data-own]")).to_have_count(1)


def test_an_own_copy_beside_or_below_a_full_site_leaves_it_alone(context, host, url, releases):
    page = visit(context, url)
    kept, copy = kept_by(page), own_copy_of(page)
    host.publish(PATH, (releases["A"] | {"mine.html": copy, f"mine/{PAGE}": copy}).get)
    for name in ("mine.html", "mine/"):
        assert kept_by(open_ready(context.new_page(), url + name)) == kept


def test_the_worker_gives_the_webassembly_unless_it_is_damaged_or_lost_and_a_wiped_cache_fills(context, url):
    context.add_init_script("""{
      const compile = WebAssembly.compileStreaming;
      window.compilations = 0;
      WebAssembly.compileStreaming = (response) => (compilations++, compile(response));
    }""")
    visit(context, url).close()
    context.set_offline(True)
    with context.expect_event("response", lambda response: ".wasm?" in response.url) as wasm:
        page = visit(context, url)
    assert (wasm.value.from_service_worker, page.evaluate("compilations")) == (True, 1)
    for harm in ("put(url, new Response((await kept.blob()).slice(0, 1000), kept))", "delete(url)"):
        page.evaluate(
            f"""async (url) => {{
              const cache = await caches.open((await caches.keys())[0]);
              const kept = await cache.match(url);
              await cache.{harm};
            }}""",
            wasm.value.url,
        )
        assert visit(context, url).evaluate("compilations") == 2

    context.set_offline(False)
    page.evaluate("caches.keys().then((names) => Promise.all(names.map((name) => caches.delete(name))))")
    assert visit(context, url).evaluate("caches.match(location.href).then((page) => page.ok)")


def test_a_copy_under_another_name_registers_no_worker(context, host, releases):
    url = host.publish("", {"seven.html": releases["A"][PAGE], WORKER: b"// Somebody else's."}.get)
    page = open_ready(context.new_page(), url + "seven.html")
    assert page.evaluate("quickSeven.offline") == "no"
    assert [transfer.name for transfer in host.transfers] == ["seven.html"]


def test_served_locally_an_edit_shows_at_the_next_load(context, tmp_path, installed):
    sources = name_release(copy_sources(tmp_path / "source"), "before")
    with running(server := Server(LocalSite(sources, installed), 0)):
        page = visit(context, server.url)
        name_release(sources, "after")
        page.reload()
        assert release_of(page) == "after"
