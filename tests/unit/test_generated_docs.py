from tools.docs import DEMO, DEMO_RECORDING, generated_pages


def test_generated_files_are_current():
    assert DEMO.read_bytes() == DEMO_RECORDING.read_bytes(), "Run `make docs`."
    outdated = [
        path.name for path, text in generated_pages().items() if not path.exists() or path.read_text() != text
    ]
    assert outdated == [], "Run `make docs`."
