import asyncio
import hashlib
import json
import tarfile
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
import spacy
from thinc.api import NumpyOps, get_current_ops
from threadpoolctl import threadpool_info, threadpool_limits

from spacy_enhance.settings import Settings
from spacy_enhance.syntax import models

NAME = "en_core_web_lg"


@pytest.fixture
def channel(tmp_path, monkeypatch):
    """The folder of a local channel that holds a stand-in for one pipeline. The cache is empty."""
    pipeline, folder = tmp_path / "pipeline", tmp_path / "channel" / "noarch"
    folder.mkdir(parents=True)
    pipeline.mkdir()
    (pipeline / "config.cfg").write_text("stand-in")
    record = {"name": f"spacy-model-{NAME}", "version": f"{models.SERIES}.0", "build": "0", "build_number": 0}
    package = folder / "{name}-{version}-{build}.tar.bz2".format(**record)
    with tarfile.open(package, "w:bz2") as archive:
        archive.add(pipeline, f"site-packages/{NAME}/{NAME}-1")
    record |= {"depends": [], "subdir": "noarch", "sha256": hashlib.sha256(package.read_bytes()).hexdigest()}
    (folder / "repodata.json").write_text(json.dumps({"packages": {package.name: record}}))
    with ThreadingHTTPServer(
        ("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)
    ) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        monkeypatch.setattr(models, "CHANNEL", f"http://127.0.0.1:{server.server_port}/channel")
        monkeypatch.setattr(spacy.util, "get_installed_models", list)
        monkeypatch.setenv("SPACY_ENHANCE_CACHE", str(tmp_path / "cache"))
        monkeypatch.delenv("SPACY_ENHANCE_OFFLINE", raising=False)
        yield folder
        server.shutdown()


def test_first_uses_at_once_download_once_and_later_ones_need_no_network(channel, capsys, monkeypatch):
    with ThreadPoolExecutor(3) as threads:
        [folder] = set(threads.map(models.locate, [NAME] * 3))
    assert (folder / "config.cfg").read_text() == "stand-in"
    assert capsys.readouterr().err.count(f"Downloading spaCy's {NAME}") == 1
    monkeypatch.setenv("SPACY_ENHANCE_OFFLINE", "1")
    models.download(NAME)
    assert str(folder) in capsys.readouterr().err


def test_download_works_inside_an_event_loop(channel):
    async def cell():
        return models.locate(NAME)

    assert asyncio.run(cell()).is_dir()


def test_offline_the_error_gives_the_command(channel, monkeypatch):
    monkeypatch.setenv("SPACY_ENHANCE_OFFLINE", "1")
    with pytest.raises(ValueError, match=f"SPACY_ENHANCE_OFFLINE.*spacy-enhance download {NAME}"):
        models.locate(NAME)


def test_a_package_with_the_wrong_checksum_leaves_nothing(channel, tmp_path):
    index = json.loads((channel / "repodata.json").read_text())
    next(iter(index["packages"].values()))["sha256"] = "0" * 64
    (channel / "repodata.json").write_text(json.dumps(index))
    with pytest.raises(ValueError, match=f"could not be downloaded.*spacy-enhance download {NAME}"):
        models.locate(NAME)
    assert not [path for path in (tmp_path / "cache").iterdir() if path.is_dir()]


@pytest.mark.parametrize("name", ["de_core_news_xs", "pytest", ""])
def test_only_official_pipelines_are_downloaded(name):
    with pytest.raises(ValueError, match=f"parser '{name}' is not an installed pipeline"):
        models.load_parser(name)


@pytest.mark.parametrize(("language", "message"), [("de", "language of .* is 'de'"), ("en", "has no tagger")])
def test_an_unfit_pipeline_is_named(tmp_path, language, message):
    spacy.blank(language).to_disk(tmp_path)
    with pytest.raises(ValueError, match=message) as error:
        models.load_parser(tmp_path)
    assert str(tmp_path) in str(error.value)


def test_a_parse_does_not_depend_on_the_apps_thread_count_or_change_it():
    parser, tensors = models.load_parser(Settings.parser), set()
    for threads in (1, 2):
        with threadpool_limits(threads):
            before = threadpool_info()
            tensors.add(parser("The ferry to Olm will run twice a day from April. " * 25).tensor.tobytes())
            assert threadpool_info() == before
    assert len(tensors) == 1
    assert type(get_current_ops()) is NumpyOps
