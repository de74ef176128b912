from termqa.commands.main import main

raise SystemExit(main())
