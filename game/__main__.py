from game.publish.cli import main

raise SystemExit(main())
