"""The site's set-up page, which runs these same tools in a browser. See docs/installing.md."""
