"""Rules for workspaces that use Wick."""

load("//tools/build:program_test.bzl", "program_test")

def wick_check_test(name, srcs, deps = [], stubs = [], ops = [], import_paths = [], **kwargs):
    """A test that fails unless `wick check` accepts the scripts.

    Args:
      name: The target's name.
      srcs: The scripts to check.
      deps: Scripts that they import, which are checked only as far as they are used.
      stubs: `.pyi` files that declare what the host offers.
      ops: Files of operator signatures.
      import_paths: More folders to import from, relative to the workspace's root.
      **kwargs: As for any test. Its `args` are more options for `wick check`.
    """
    driver = str(Label("//tools:wick"))
    options = (
        ["--stub=$(rootpath %s)" % stub for stub in stubs] +
        ["--ops=$(rootpath %s)" % file for file in ops] +
        ["--import-path=" + path for path in import_paths] +
        kwargs.pop("args", [])
    )
    program_test(
        name = name,
        program = Label("//tools:check_test.sh"),
        args = ["$(rootpath %s)" % driver] + options + ["$(rootpaths %s)" % src for src in srcs],
        data = [driver] + srcs + deps + stubs + ops,
        size = kwargs.pop("size", "small"),
        **kwargs
    )
