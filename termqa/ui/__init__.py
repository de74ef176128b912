"""What the dashboard's pages share. Text from a corpus reaches the screen only through `markup` and `charts`."""
