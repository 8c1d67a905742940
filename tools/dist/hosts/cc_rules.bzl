"""Stands in for rules_cc under Bazel 9, which has no C++ rules of its own to forward to.

It builds programs, with no optimisation, from the attributes that Wick's libraries have. As with the
real rules, a source finds only the headers that its target and that target's dependencies declare.
"""

_COMPILER = "clang++-16"

_CcInfo = provider(doc = "Each field is a depset.", fields = ["flags", "headers", "linkopts", "objects"])

_ATTRS = {
    name: attr.label_list(allow_files = True)
    for name in ["deps", "hdrs", "implementation_deps", "srcs", "textual_hdrs"]
} | {
    name: attr.string_list()
    for name in ["copts", "cxxopts", "defines", "includes", "linkopts", "local_defines"]
} | {
    "include_prefix": attr.string(),
}

def _gather(field, own, targets):
    return depset(own, transitive = [getattr(target[_CcInfo], field) for target in targets])

def _run(ctx, output, inputs, arguments):
    # A shell splits the arguments, because flags are quoted for one.
    command = " ".join([_COMPILER, "-o", output.path] + arguments)
    ctx.actions.run_shell(command = command, inputs = inputs, outputs = [output], use_default_shell_env = True)

def _interface(ctx):
    """The headers of a target, and the flags with which its users find them."""
    root = ctx.label.workspace_root or "."
    package = root + "/" + ctx.label.package
    headers = ctx.files.hdrs + ctx.files.textual_hdrs
    flags = ["-iquote" + root, "-iquote%s/%s" % (ctx.bin_dir.path, root)]
    flags += ["-isystem%s/%s" % (package, folder) for folder in ctx.attr.includes]
    flags += ["-D" + define for define in ctx.attr.defines]
    if ctx.attr.include_prefix:
        folder = ctx.label.name + ".include"
        flags.append("-I%s/%s/%s" % (ctx.bin_dir.path, package, folder))
        for header in ctx.files.hdrs:
            name = header.path.partition(package + "/")[2]
            link = ctx.actions.declare_file("/".join([folder, ctx.attr.include_prefix, name]))
            ctx.actions.symlink(output = link, target_file = header)
            headers.append(link)
    return headers, flags

def _compile(ctx):
    own_headers, own_flags = _interface(ctx)
    own_headers += [file for file in ctx.files.srcs if file.extension != "cc"]
    used = ctx.attr.deps + ctx.attr.implementation_deps
    objects = []
    for source in [file for file in ctx.files.srcs if file.extension == "cc"]:
        flags = _gather("flags", own_flags, used).to_list() + ctx.fragments.cpp.cxxopts
        flags += ctx.attr.copts + ctx.attr.cxxopts + ["-D" + define for define in ctx.attr.local_defines]
        objects.append(ctx.actions.declare_file("%s.objects/%s.o" % (ctx.label.name, source.basename)))
        _run(ctx, objects[-1], _gather("headers", own_headers + [source], used), flags + ["-c", source.path])
    return _CcInfo(
        flags = _gather("flags", own_flags, ctx.attr.deps),
        headers = _gather("headers", own_headers, ctx.attr.deps),
        linkopts = _gather("linkopts", [" ".join(ctx.attr.linkopts)], used),
        objects = _gather("objects", objects, used),
    )

def _link(ctx):
    info = _compile(ctx)
    objects = [file.path for file in info.objects.to_list()]
    _run(ctx, ctx.outputs.executable, info.objects, objects + info.linkopts.to_list())
    return DefaultInfo(executable = ctx.outputs.executable)

_library = rule(implementation = _compile, attrs = _ATTRS, fragments = ["cpp"])
_binary = rule(implementation = _link, attrs = _ATTRS, executable = True, fragments = ["cpp"])

def _known(attributes):
    common = ["name", "tags", "testonly", "visibility"]
    return {key: value for key, value in attributes.items() if key in _ATTRS or key in common}

def cc_library(**kwargs):
    _library(**_known(kwargs))

def cc_binary(**kwargs):
    _binary(**_known(kwargs))

def cc_test(**_kwargs):
    pass

compiler_flag = rule(implementation = lambda _: config_common.FeatureFlagInfo(value = "clang"))
