from tests.support.homes import home, locate, park, postgres, start_home, table  # noqa: F401
