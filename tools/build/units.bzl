"""Merges source files into a few translation units.

Nine tenths of the time that one small file takes goes to parsing its headers. Files that are
compiled together parse them once. In return, their private names must differ.
"""

def _merged_unit_impl(ctx):
    # In a host's build, only the root of Wick's own repository is sure to be searched.
    root = ctx.label.workspace_root + "/"
    lines = ['#include "%s"\n' % file.path.removeprefix(root) for file in ctx.files.srcs]
    ctx.actions.write(ctx.outputs.out, "".join(lines))

_merged_unit = rule(
    implementation = _merged_unit_impl,
    attrs = {
        "out": attr.output(),
        "srcs": attr.label_list(allow_files = [".cc"]),
    },
)

def merge_sources(name, srcs, apart, **kwargs):
    """Declares the unit that includes a target's `.cc` files.

    Args:
      name: The target's name.
      srcs: Its sources and private headers.
      apart: The files among them that are compiled by themselves.
      **kwargs: The `tags` and `testonly` of the target.

    Returns:
      What the target compiles, and the files that its unit includes.
    """
    merged = [file for file in srcs if file.endswith(".cc") and file not in apart]
    if len(merged) < 2:
        return srcs, []
    unit = name + ".merged.cc"
    _merged_unit(name = name + ".merged", srcs = merged, out = unit, **kwargs)
    return [file for file in srcs if file not in merged] + [unit], merged
