"""Running the game's command as a user does."""

import http.client
import re
import subprocess
from contextlib import contextmanager
from urllib.parse import urlsplit


@contextmanager
def serving(*command, **options):
    """Starts a server, and gives its address and all that it had printed by then."""
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8", **options) as process:
        try:
            said = ""
            while not (address := re.search(r"http://127\.0\.0\.1:\d+/", said)):
                line = process.stdout.readline()
                assert line, f"The command ended without serving. It said: {said}"
                said += line
            yield address[0], said
        finally:
            process.terminate()


def get(site, path="/", method="GET"):
    """The response and its body. The path is sent exactly as given."""
    connection = http.client.HTTPConnection(urlsplit(site).netloc)
    try:
        connection.request(method, path)
        response = connection.getresponse()
        return response, response.read()
    finally:
        connection.close()
