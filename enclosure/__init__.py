"""The reference handheld's case as code, with its parts list and wiring. See docs/build.md."""
