"""Wick's C++ rules. They carry their own flags, so Wick builds in any workspace."""

load("@rules_cc//cc:defs.bzl", "cc_binary", "cc_library", "cc_test")
load(":units.bzl", "merge_sources")

_COPTS = [
    # Each operation on floats is rounded, as CPython's are, also where two could be fused.
    "-ffp-contract=off",
    # Position-independent code may inline and call its own functions directly.
    "-fno-semantic-interposition",
    "-Wall",
    "-Wextra",
    "-Wno-missing-field-initializers",
    "-Wno-unused-parameter",
] + select({
    Label(":optimized"): ["-fomit-frame-pointer"],
    "//conditions:default": [],
})

_CXXOPTS = ["-std=c++20", "-fvisibility-inlines-hidden"] + select({
    Label(":clang"): [],
    # g++ reports these in correct code, depending on what it happened to inline.
    "//conditions:default": [
        "-Wno-array-bounds",
        "-Wno-dangling-reference",
        "-Wno-free-nonheap-object",
        "-Wno-maybe-uninitialized",
        "-Wno-restrict",
        "-Wno-stringop-overflow",
        "-Wno-stringop-overread",
        # It takes a merged file for a header, whose private types would differ between units.
        "-Wno-subobject-linkage",
    ],
})

def _copts():
    # A host may use a compiler with new warnings, which must not stop its build.
    is_main_repository = native.repo_name() == ""
    return _COPTS + (["-Werror"] if is_main_repository else [])

def wick_library(name, srcs = [], apart = [], include_prefix = None, copts = [], **kwargs):
    """A library whose `hdrs`, textual `.def` files too, are included as `wick/<package>/<file>`.

    Args:
      name: The target's name.
      srcs: Its sources and private headers. The sources are compiled as one unit.
      apart: Those of them that are compiled by themselves.
      include_prefix: What to write before a header's name, instead of `wick/<package>`.
      copts: More compiler flags.
      **kwargs: As for `cc_library`.
    """
    package = native.package_name()
    shared = {key: kwargs[key] for key in ["tags", "testonly"] if key in kwargs}
    compiled, merged = merge_sources(name, srcs, apart, **shared)
    cc_library(
        name = name,
        srcs = compiled,
        textual_hdrs = merged,
        copts = _copts() + copts,
        cxxopts = _CXXOPTS,
        include_prefix = include_prefix or ("wick/" + package).rstrip("/"),
        strip_include_prefix = "/" + package,
        linkstatic = True,
        **kwargs
    )

def wick_binary(name, copts = [], **kwargs):
    """A program. The arguments are those of `cc_binary`."""
    cc_binary(name = name, copts = _copts() + copts, cxxopts = _CXXOPTS, **kwargs)

def wick_test(name, srcs, apart = [], copts = [], deps = [], size = "small", tags = [], **kwargs):
    """A GoogleTest program, with GoogleMock and `main`.

    Args:
      name: The target's name.
      srcs: Its sources and private headers. The sources are compiled as one unit.
      apart: Those of them that are compiled by themselves.
      copts: More compiler flags.
      deps: The libraries that it uses, besides GoogleTest.
      size: As for `cc_test`.
      tags: As for `cc_test`.
      **kwargs: As for `cc_test`.
    """
    compiled, merged = merge_sources(name, srcs, apart, tags = tags, testonly = True)

    # Only a library can have textual headers.
    cc_library(name = name + ".sources", textual_hdrs = merged, tags = tags, testonly = True)
    cc_test(
        name = name,
        size = size,
        srcs = compiled,
        # Optimising a test's own code takes longer than running it.
        copts = _copts() + ["-O0", "-U_FORTIFY_SOURCE"] + copts,
        cxxopts = _CXXOPTS,
        deps = deps + [name + ".sources", "@googletest//:gtest_main"],
        linkstatic = True,
        tags = tags,
        **kwargs
    )

def embedded_modules(name, srcs, out):
    """Writes the initialisers of an array of `EmbeddedModule`.

    Args:
      name: The target's name.
      srcs: The modules' files, each with its module's dotted name and one extension.
      out: The file to include.
    """
    native.genrule(
        name = name,
        srcs = srcs,
        outs = [out],
        cmd = """
            for file in $(SRCS); do
                base=$$(basename "$$file")
                printf '{"%s", R"wick(' "$${base%.*}"
                cat "$$file"
                echo ')wick"},'
            done > $@
        """,
    )
