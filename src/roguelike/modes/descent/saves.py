def check_descent() -> None:
    pass
