"""Calls the libwick.so that is its argument, once the system's libstdc++ and OpenSSL are loaded."""

import ctypes
import ssl
import sys
from ctypes import c_char_p, c_int64, c_size_t, c_void_p

ssl.create_default_context()
ctypes.CDLL("libstdc++.so.6", ctypes.RTLD_GLOBAL)
wick = ctypes.CDLL(sys.argv[1])


def call(name: str, *arguments: object) -> c_void_p:
    """Calls a function that gives a pointer."""
    function = wick["wick_" + name]
    function.restype = c_void_p
    return c_void_p(function(*arguments))


script = b"def total(n: int) -> int:\n    return sum(range(n))\n"
environment = call("environment_new", None, c_size_t(0), None)
program = call("compile", environment, c_char_p(b"total.py"), script, c_size_t(len(script)))
instance = call("instance_new", program, None)
argument = call("int", c_int64(100))
result = call("call", instance, b"total", ctypes.byref(argument), c_size_t(1), None)
wick.wick_value_int.restype = c_int64
print(wick.wick_value_int(result))
