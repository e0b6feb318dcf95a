"""Fixtures for the service. They import it only when used, to keep the library's tests quick."""

import pytest

from tests.support.servers import Postgres, Redis


@pytest.fixture(scope="session")
def postgres():
    server = Postgres()
    yield server
    server.close()


@pytest.fixture(scope="session")
def redis():
    server = Redis()
    yield server
    server.stop()


def _in_process(request, tmp_path_factory, **settings):
    from tests.support.deployments import InProcess

    home = tmp_path_factory.mktemp("home")
    service = InProcess(lambda: request.getfixturevalue("auditor"), home=home, **settings)
    request.addfinalizer(service.close)
    return service


@pytest.fixture(scope="session")
def sqlite_service(request, tmp_path_factory):
    return _in_process(request, tmp_path_factory)


@pytest.fixture(scope="session")
def postgres_service(request, tmp_path_factory, postgres):
    return _in_process(request, tmp_path_factory, database_url=postgres.new_database())


def _course_on(service):
    from tests.support.course import CourseUnderTest

    return CourseUnderTest(service)


@pytest.fixture
def service(sqlite_service):
    """The API in this process, on an empty SQLite database."""
    sqlite_service.empty()
    return sqlite_service


@pytest.fixture
def course(service):
    return _course_on(service)


@pytest.fixture(params=["sqlite", "postgres"])
def course_on_each_database(request):
    service = request.getfixturevalue(f"{request.param}_service")
    service.empty()
    return _course_on(service)


@pytest.fixture(scope="session", params=["embedded", "servers"])
def stack_settings(request):
    """Gives the settings of a new installation: SQLite alone, then PostgreSQL with Redis."""
    if request.param == "embedded":
        return dict
    postgres, redis = request.getfixturevalue("postgres"), request.getfixturevalue("redis")
    return lambda: {"database_url": postgres.new_database(), "broker_url": redis.new_database()}


@pytest.fixture(scope="session")
def stack(stack_settings, tmp_path_factory):
    """The real thing: uvicorn, a Celery worker and a broker."""
    from tests.support.deployments import Served

    served = Served(
        tmp_path_factory.mktemp("home"), allowed_networks="127.0.0.1", **stack_settings()
    )
    yield served
    served.close()


@pytest.fixture
def live_course(stack):
    return _course_on(stack)
