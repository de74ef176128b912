"""`termqa decisions`: the workspace's decisions to and from a file, their history, and undo."""

import argparse
from contextlib import suppress
from pathlib import Path

import termqa
from termqa.commands.stored import note_conflicts, open_workspace, rows, saved
from termqa.commands.terminal import counted, say

CONFLICTS = 1


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", required=True, metavar="ACTION")
    export = actions.add_parser("export", help="write the decisions in force as CSV")
    export.add_argument("file", type=Path)
    take = actions.add_parser("import", help="add the decisions of a file; with conflicts, show them and exit 1")
    take.add_argument("file", type=Path)
    take.add_argument("--conflicts", choices=("ours", "theirs"), help="who wins: the workspace, or the file")
    actions.add_parser("history", help="list every step, the newest first")
    actions.add_parser("undo", help="undo a step").add_argument("step", type=int)


def run(args: argparse.Namespace) -> int:
    log = open_workspace(args).decisions
    if args.action == "import":
        return _import(args)
    if args.action == "export":
        termqa.write_decisions(decisions := log.current(), args.file)
        say(f"Wrote {args.file}: {counted(len(decisions), 'decision')}.")
    elif args.action == "undo":
        log.undo(args.step)
        say(f"Step {args.step} is undone.")
    else:
        for row in rows(log.history()):
            undone = " (undone)" if row["undone"] else ""
            say(f"{row['step']}  {row['made']}  {_subject(row)}: {row['value'] or 'withdrawn'}{undone}")
    return 0


def _import(args: argparse.Namespace) -> int:
    workspace = open_workspace(args)
    log, incoming = workspace.decisions, termqa.read_decisions(args.file)
    while True:
        preview = log.preview(incoming)
        for row in rows(preview.conflict_table()):
            say(f"Conflict: {_subject(row)}: ours {row['ours']}, theirs {row['theirs']}")
        if preview.conflicts and not args.conflicts:
            say("Nothing was imported. Say who wins with --conflicts ours or --conflicts theirs.")
            return CONFLICTS
        with suppress(termqa.StaleError):  # Someone has decided in between, so the conflicts are shown anew.
            step = log.take(incoming, overwrite=args.conflicts == "theirs", seen=preview)
            break
    conflicts = counted(len(preview.conflicts), "conflict")
    say(f"{len(preview.new):,} new, {len(preview.known):,} known, {conflicts}. {saved(step)}")
    note_conflicts(workspace.conflicts())
    return 0


def _subject(row: dict[str, str]) -> str:
    return " / ".join(filter(None, (row[name] for name in ("language_pair", "kind", "term", "translation", "product"))))
