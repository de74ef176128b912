import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

FROM_THE_WHEEL = """
from streamlit.testing.v1 import AppTest
from termqa.commands.main import main
from termqa.ui.location import dashboard_folder

folder = dashboard_folder()
print(folder)
assert "127.0.0.1" in (folder / ".streamlit" / "config.toml").read_text()
assert main(["analyze", str(folder / "sample_data" / "larkspur.en-de.csv"), "--aligner", "statistical"]) == 0
assert main(["export", "report", "report.html"]) == 0
app = AppTest.from_file(folder / "app.py", default_timeout=300).run()
assert any("sample" in button.label for button in app.button)
assert not app.switch_page("pages/overview.py").run().exception
"""


@pytest.mark.model
def test_a_wheel_carries_the_dashboard_the_sample_and_the_models(tmp_path):
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", tmp_path]
    subprocess.run(build, cwd=Path(__file__).parents[1], check=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
    environment = {**os.environ, "PYTHONPATH": str(tmp_path / "site"), "TERMQA_WORKSPACE": str(tmp_path / "workspace")}
    run = subprocess.run([sys.executable, "-c", FROM_THE_WHEEL], cwd=tmp_path, env=environment, capture_output=True)
    assert run.returncode == 0, run.stderr.decode(errors="replace")
    assert Path(run.stdout.decode(errors="replace").splitlines()[0]) == tmp_path / "site" / "termqa" / "dashboard"
