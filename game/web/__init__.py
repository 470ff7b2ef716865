"""The page. `app.py` wires it; then one module a screen, sheet or widget. Only `dom.py` touches PyScript."""
