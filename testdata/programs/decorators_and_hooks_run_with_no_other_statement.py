def d(f):
    print("registered", f.__name__)
    return f
@d
def g():
    pass
class A:
    def __init_subclass__(cls):
        print("sub", cls.__name__)
class B(A):
    pass
