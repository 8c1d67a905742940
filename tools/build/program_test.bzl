"""A test that runs a program. Bazel 9 has no `sh_test` of its own, nor Bazel 7 a rules_shell."""

def _program_test_impl(ctx):
    ctx.actions.symlink(
        output = ctx.outputs.executable,
        target_file = ctx.executable.program,
        is_executable = True,
    )
    runfiles = ctx.runfiles(ctx.files.program + ctx.files.data).merge_all(
        [target[DefaultInfo].default_runfiles for target in [ctx.attr.program] + ctx.attr.data],
    )
    return [DefaultInfo(executable = ctx.outputs.executable, runfiles = runfiles)]

program_test = rule(
    implementation = _program_test_impl,
    doc = "Passes if `program`, a script or a binary, exits with 0 when it is given `args`.",
    attrs = {
        "data": attr.label_list(allow_files = True),
        "program": attr.label(allow_files = True, cfg = "target", executable = True),
    },
    test = True,
)
