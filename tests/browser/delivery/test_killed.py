"""A browser that is killed outright, before it has written `localStorage` to disk."""

import os
import signal
from contextlib import contextmanager, suppress

from playwright.sync_api import Error

from tests.browser.visitor import Visitor
from tests.games import finished
from tools import chromium

# Windows has no such signal, and ends a process outright for any other.
KILL = getattr(signal, "SIGKILL", signal.SIGTERM)
# A read waits for every write that was begun before it.
READ_JOURNAL = """async () => {
  const outcome = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await outcome(indexedDB.open("quick-seven:journal"));
  return outcome(database.transaction("changes").objectStore("changes").getAll());
}"""


def test_a_kill_loses_no_move_and_undoes_no_erasing(playwright, frugal_arguments, site, tmp_path):
    @contextmanager
    def until_killed():
        context = chromium.launch_profile(
            playwright, tmp_path, None, frugal_arguments, service_workers="block", reduced_motion="reduce"
        )
        try:
            me = Visitor(context.new_page(), site)
            yield me
            me.drawn().page.evaluate(READ_JOURNAL)
            processes = context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")[
                "processInfo"
            ]
            # The storage service first, which would otherwise see the rest go, and save.
            for process in sorted(processes, key=lambda process: "storage" not in process["type"]):
                with suppress(OSError):
                    os.kill(process["id"], KILL)
        finally:
            with suppress(Error):
                context.close()

    with until_killed() as me:
        for deal in (7, 8, 9):
            me.start(f"deal={deal}").finish(finished(deal).moves)
        table = me.start("deal=10").place(finished(10).moves[:9]).table

    with until_killed() as me:
        assert me.open(phase="paused").click("resume").table == table
        assert [(game.deal, game.score) for game in me.records()] == [
            (n, finished(n).score) for n in (7, 8, 9)
        ]
        me.press("p").click("pause-settings", "open-backup", "erase", "confirm-yes").sees("#backup", "erased")
        assert [
            change
            for change in me.page.evaluate(READ_JOURNAL)
            if (":game:" in change["key"] or ":playing:" in change["key"]) and change["text"]
        ] == []

    with until_killed() as me:
        assert (me.open().records("playing"), me.records()) == ([], [])
