from crowdwright.cli import main

raise SystemExit(main())
