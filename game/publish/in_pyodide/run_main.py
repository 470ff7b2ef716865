"""Runs the packed page's main script, in place of Pyodide's `runPythonAsync`."""

import ast
import asyncio
import gc
import sys
from importlib.machinery import PathFinder


def run_main(script: str) -> asyncio.Task[None]:
    """At once, instead of in a later task."""

    async def run() -> None:
        code = compile(script.strip(), "<string>", "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT, dont_inherit=True)
        if awaitable := eval(code, vars(sys.modules["__main__"])):
            await awaitable
        # What start-up made is there to stay, so no collection during a game need look through it.
        gc.freeze()
        gc.enable()

    # `js` is found by the last finder, after a search of folders that hold no modules.
    sys.meta_path.sort(key=lambda finder: finder is PathFinder)
    loop = asyncio.get_event_loop()
    return asyncio.Task(run(), loop=loop, eager_start=True)  # type: ignore[call-arg, unused-ignore]
