workspace(name = "wick")

load("//third_party:dependencies.bzl", "wick_dependencies")

wick_dependencies()
