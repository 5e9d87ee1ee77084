"""Times scheddoctor beside kubectl on a real cluster of a given size. See docs/performance.md."""
