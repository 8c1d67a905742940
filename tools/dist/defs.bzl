"""The rule behind //:dist. package.sh says what is in the package."""

_SourcesInfo = provider(doc = "What a target is built from.", fields = ["files"])

_EDGES = ["deps", "hdrs", "implementation_deps", "srcs", "textual_hdrs"]

def _sources_impl(_target, ctx):
    files = [file for edge in _EDGES for file in getattr(ctx.rule.files, edge, []) if file.is_source]
    inputs = [input for edge in _EDGES for input in getattr(ctx.rule.attr, edge, [])]
    indirect = [input[_SourcesInfo].files for input in inputs if _SourcesInfo in input]
    return [_SourcesInfo(files = depset(files, transitive = indirect))]

_sources = aspect(
    implementation = _sources_impl,
    attr_aspects = _EDGES,
    apply_to_generating_rules = True,
)

def _wick_package_impl(ctx):
    # The script has a compiler of its own. Bazel only knows when to run it again.
    sources = [target[_SourcesInfo].files for target in ctx.attr.contents]
    ctx.actions.run_shell(
        command = 'mapfile -t folders <"$3" && "$1" "$2" "${folders[@]}"',
        arguments = [ctx.file._script.path, ctx.outputs.out.path, ctx.file._tools.path],
        inputs = depset(ctx.files.recipe + [ctx.file._script, ctx.file._tools], transitive = sources),
        outputs = [ctx.outputs.out],
        execution_requirements = {"local": "1"},
        mnemonic = "WickPackage",
        use_default_shell_env = True,
    )

wick_package = rule(
    implementation = _wick_package_impl,
    attrs = {
        "contents": attr.label_list(aspects = [_sources]),
        "out": attr.output(),
        "recipe": attr.label_list(allow_files = True),
        "_script": attr.label(default = ":package.sh", allow_single_file = True),
        "_tools": attr.label(default = "@wick_package_tools//:folders", allow_single_file = True),
    },
)
