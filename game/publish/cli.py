import argparse
from game.publish import runtime
from game.publish.server import listen
from game.publish.source_site import source_site
from game.publish.sources import Sources

def main() -> int:
    parser = argparse.ArgumentParser()
    parser.add_argument("--port", type=int, default=8007)
    parser.add_argument("--dev", action="store_true")
    parser.add_argument("--no-browser", action="store_true")
    options = parser.parse_args()
    sources = Sources.find()
    with listen(source_site(sources, runtime.install(sources)), options.port) as server:
        print(server.url, flush=True)
        server.serve_forever()
    return 0
