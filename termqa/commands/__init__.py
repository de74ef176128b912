"""The subcommands of `termqa`. They write `termqa.name`, so that what is slow is imported only when it runs."""
