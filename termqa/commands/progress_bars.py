"""Progress on standard error."""

from collections.abc import Iterator
from contextlib import contextmanager

from termqa import Progress


@contextmanager
def progress_bars() -> Iterator[Progress]:
    """A bar for each stage in a terminal, and a line for each in a log."""
    from rich import progress as rich
    from rich.console import Console

    console = Console(stderr=True)
    columns = (
        rich.TextColumn("{task.description}"),
        rich.BarColumn(),
        rich.TaskProgressColumn(),
        rich.TimeElapsedColumn(),
    )
    tasks: dict[str, rich.TaskID] = {}
    with rich.Progress(*columns, console=console, disable=not console.is_terminal) as bars:

        def report(stage: str, done: float) -> None:
            if stage not in tasks:
                tasks[stage] = bars.add_task(stage, total=1)
                if not console.is_terminal:
                    console.print(stage)
            bars.update(tasks[stage], completed=done)

        yield report
