"""What the set-up page does. It runs in the browser, on Pyodide, and `bridge` is the way in."""
