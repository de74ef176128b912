"""Where the dashboard's files are."""

from pathlib import Path


def dashboard_folder() -> Path:
    """The folder with app.py, pages and sample_data: inside the package in a wheel, beside it in a clone."""
    package = Path(__file__).resolve().parents[1]
    packed = package / "dashboard"
    return packed if (packed / "app.py").exists() else package.parent
