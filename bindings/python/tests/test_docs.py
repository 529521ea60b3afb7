from conftest import run_manual


def test_the_manuals_examples():
    run_manual(lambda heading: heading != "Spark")
