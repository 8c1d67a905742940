"""Runs the examples in Markdown pages. README.md in this folder gives the rules."""

load("//tools/build:program_test.bzl", "program_test")

def doc_test(name, pages, driver = "//tools:wick", data = [], **kwargs):
    """A test of each page's fenced blocks.

    Args:
      name: The target's name.
      pages: The Markdown files.
      driver: The program that the pages' commands run. It is on PATH under its own name.
      data: Files that the commands use, and the sources that `cpp` blocks quote.
      **kwargs: As for any test.
    """
    program_test(
        name = name,
        program = "//tools/doc_test",
        args = ["$(rootpath %s)" % driver] + ["$(rootpaths %s)" % page for page in pages],
        data = [driver] + pages + data,
        size = kwargs.pop("size", "medium"),
        **kwargs
    )
