"""The rule behind //:dist. package.sh says what is in the package."""

load("@bazel_tools//tools/cpp:toolchain_utils.bzl", "find_cpp_toolchain", "use_cpp_toolchain")

def _linker_inputs(target):
    return target[CcInfo].linking_context.linker_inputs.to_list()

def _archives(target, without = []):
    libraries = [library for input in _linker_inputs(target) for library in input.libraries]
    archives = [library.pic_static_library or library.static_library for library in libraries]
    return [archive for archive in archives if archive not in without]

def _paths(files):
    return " ".join([file.path for file in files])

def _wick_package_impl(ctx):
    toolchain = find_cpp_toolchain(ctx)
    library = _archives(ctx.attr.library)
    driver = _archives(ctx.attr.driver, without = library)
    c_api = _archives(ctx.attr.c_api, without = library)
    flags = [flag for input in _linker_inputs(ctx.attr.driver) for flag in input.user_link_flags]
    headers = ctx.attr.c_api[CcInfo].compilation_context

    ctx.actions.run(
        executable = ctx.executable._script,
        arguments = [ctx.outputs.out.path],
        env = {
            "CC": toolchain.compiler_executable,
            "CMAKE_CONFIG": ctx.file._cmake_config.path,
            "C_API_ARCHIVES": _paths(c_api),
            "C_EXPORTS": ctx.file.c_exports.path,
            "DRIVER_ARCHIVES": _paths(driver),
            "INCLUDE_FOLDERS": " ".join(headers.includes.to_list()),
            "LIBRARY_ARCHIVES": _paths(library),
            "LINK_FLAGS": " ".join([flag for flag in flags if flag.startswith(("-l", "-L", "-p"))]),
            "PATH": "/usr/bin:/bin",
            "STRIP": toolchain.strip_executable,
            "SYSTEM_INCLUDE_FOLDERS": " ".join(headers.system_includes.to_list()),
        },
        inputs = depset(
            library + driver + c_api + [ctx.file.c_exports, ctx.file._cmake_config],
            transitive = [headers.headers, toolchain.all_files],
        ),
        outputs = [ctx.outputs.out],
        mnemonic = "WickPackage",
    )
    return [DefaultInfo(files = depset([ctx.outputs.out]))]

wick_package = rule(
    implementation = _wick_package_impl,
    attrs = {
        "c_api": attr.label(providers = [CcInfo]),
        "c_exports": attr.label(allow_single_file = True),
        "driver": attr.label(providers = [CcInfo]),
        "library": attr.label(providers = [CcInfo]),
        "out": attr.output(),
        "_cc_toolchain": attr.label(default = "@bazel_tools//tools/cpp:current_cc_toolchain"),
        "_cmake_config": attr.label(default = ":wick-config.cmake", allow_single_file = True),
        "_script": attr.label(
            default = ":package.sh",
            allow_single_file = True,
            cfg = "exec",
            executable = True,
        ),
    },
    toolchains = use_cpp_toolchain(),
)
