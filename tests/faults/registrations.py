import tests.roll  # noqa: F401
