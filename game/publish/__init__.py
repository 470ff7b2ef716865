"""Install the runtime, pack the page and serve it. Runs on CPython only, never in the browser."""
