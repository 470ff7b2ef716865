"""Programs for Pyodide's own Python, whose bytecode differs from that of the Python running the build."""
