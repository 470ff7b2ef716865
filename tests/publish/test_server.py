import pytest

from game.publish import PublishError, server
from game.publish.local_site import source_site
from game.publish.server import Server, listen
from tests.publish.commands import get
from tools.hosting import running


@pytest.fixture
def address(sources):
    with running(serving := Server(source_site(sources, None), 0)):
        yield serving.url


def test_it_listens_on_loopback_only():
    with listen({}.get, 0) as serving:
        assert serving.socket.getsockname()[0] == "127.0.0.1"


def test_a_busy_port_gives_way_to_a_later_one():
    with listen({}.get, 0) as first, listen({}.get, first.port) as second:
        assert first.port < second.port <= first.port + server.SPARE_PORTS


def test_with_no_port_to_spare_it_says_what_to_do(monkeypatch):
    monkeypatch.setattr(server, "SPARE_PORTS", 0)
    with listen({}.get, 0) as first, pytest.raises(PublishError, match=r"busy.*--port"):
        listen({}.get, first.port)


def test_every_file_of_the_source_page_is_served(sources, address):
    assert {get(address, f"/{name}")[0].status for name in sources.site_files()} == {200}


@pytest.mark.parametrize(
    "path",
    [
        "/package.json",
        "/notes.txt",
        "/game/",
        "/game/../notes.txt",
        "/game/assets/%2e%2e/%2e%2e/notes.txt",
        "/%00",
    ],
)
def test_nothing_else_is_served(sources, address, path):
    sources.path("notes.txt").write_text("private")
    assert get(address, path)[0].status == 404


def test_an_edit_shows_at_the_next_request(sources, address):
    get(address, "/game/web/main.py")
    sources.path("game/web/main.py").write_text("print('edited')")
    response, body = get(address, "/game/web/main.py?again")
    assert (body, response.getheader("Cache-Control")) == (b"print('edited')", "no-store")


def test_a_broken_config_is_named_in_the_answer(sources, address):
    sources.path("pyscript.toml").write_text("[files")
    response, body = get(address, "/game/web/main.py")
    assert response.status == 500
    assert b"pyscript.toml is not valid TOML" in body


def test_head_has_the_length_and_no_body(address):
    response, body = get(address, method="HEAD")
    assert (body, int(response.getheader("Content-Length"))) == (b"", len(get(address)[1]))


@pytest.mark.parametrize(("name", "kind"), [("a.mjs", "text/javascript"), ("a.wasm", "application/wasm")])
def test_types_that_browsers_insist_on(name, kind):
    assert server.content_type(name).startswith(kind)
