"""Label selectors, with what kubectl makes of them. `live/test_targets.py` confirms this on a cluster."""

LABELED_PODS = {
    "a": {"app": "web", "example.com/rank": "3"},
    "b": {"app": "db", "example.com/rank": "10", "canary": ""},
    "c": {},
}
VALID_SELECTORS = {
    "app=web": ["a"],
    " app == web ": ["a"],
    "app!=web": ["b", "c"],
    "app": ["a", "b"],
    "! app": ["c"],
    "canary=": ["b"],
    "app in (web, db),!canary": ["a"],
    "app in(db)": ["b"],
    "app notin (web,db)": ["c"],
    "app!=web,app!=db": ["c"],
    "example.com/rank>3": ["b"],
    "example.com/rank < 10": ["a"],
}
INVALID_SELECTORS = [
    *("app=web,", ",app", "app in (web", "app in web", "app=(web)", "app=a=b", "app=a b", "!app=web"),
    *("app:web", "app=-web", "-app", "a/b/c", "Example.com/app", "app>x", f"app={'x' * 64}", "app=wéb"),
]
