import pytest
from editors import Editor


@pytest.fixture(scope="session")
def _server():
    with Editor(locale="en-GB") as editor:
        yield editor


@pytest.fixture
def editor(_server):
    """One server for all the tests, as one serves a whole evening's work."""
    yield _server
    _server.close(*_server.buffers)
