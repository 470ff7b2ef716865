"""The measurements of docs/performance.md. Each topic is a module with a `measure(bench)` that yields tables."""
