"""The lab as a static website. `build.py` writes it; `lab.py` and `web/` run in the browser."""
