"""The measurements of docs/performance.md. A topic is a module whose `measure(bench)` yields tables."""
