"""`termqa glossary`: the glossary that the workspace keeps for a language pair."""

import argparse
from pathlib import Path

import termqa
from termqa import InputError
from termqa.commands.stored import note_conflicts, open_workspace, saved
from termqa.commands.terminal import counted, say


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", required=True, metavar="ACTION")
    take = actions.add_parser("import", help="add the entries of a TBX, QPH, CSV, TSV or XLSX file")
    take.add_argument("--replace", action="store_true", help="drop the entries that are there")
    take.add_argument("--as-is", action="store_true", help="take it even if it looks like another language")
    export = actions.add_parser("export", help="write the entries that were imported, as .tbx or .csv")
    for action in (take, export):
        action.add_argument("file", type=Path)
    for action in (take, export, actions.add_parser("clear", help="drop every entry")):
        action.add_argument("--target-lang", metavar="LANG", help="default: that of the newest analysis")


def run(args: argparse.Namespace) -> int:
    workspace = open_workspace(args)
    newest = next((each.target_lang for each in workspace.analyses.summaries().values()), "")
    if (target_lang := termqa.tag_of(args.target_lang or newest)) is None:
        raise InputError("Name the glossary's language with --target-lang, using a code such as de, ja or pt-BR.")
    store, pair = workspace.glossaries, termqa.language_pair("en", target_lang)
    if args.action == "export":
        if not store.current(pair):
            raise InputError(
                f"No glossary of {pair} was imported. `termqa export glossary` makes one from an analysis."
            )
        termqa.write_glossary(store.current(pair), target_lang, args.file)
        say(f"Wrote {args.file}.")
    else:
        is_import = args.action == "import"
        say(saved(store.load(args.file, target_lang, args.replace, args.as_is) if is_import else store.clear(pair)))
        note_conflicts(workspace.conflicts())
    say(f"The glossary of {pair} has {counted(len(store.current(pair)), 'term')}.")
    return 0
