workspace(name = "wick")

# Bazel would download this. A host's workspace has the real one.
local_repository(
    name = "rules_cc",
    path = "third_party/rules_cc",
)

load("//third_party:dependencies.bzl", "wick_dependencies")

wick_dependencies()
