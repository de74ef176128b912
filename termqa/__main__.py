from termqa.cli import main

raise SystemExit(main())
