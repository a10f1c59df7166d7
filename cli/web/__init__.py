"""The table in a browser. Its presenter runs here, so the page only draws and reports taps."""
