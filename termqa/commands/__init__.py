"""The subcommands of `termqa`. Each imports what is slow only when it runs."""
