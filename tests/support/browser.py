"""Headless Chromium, driven through chromedriver on the loopback address."""

import json
import os
import re
import shutil
import subprocess
from base64 import b64decode
from contextlib import contextmanager
from urllib.request import ProxyHandler, Request, build_opener

_FLAGS = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND",
]
_IS_ROOT = hasattr(os, "geteuid") and os.geteuid() == 0


def require_program(program, *packages):
    """Returns a program's path. As root, it first installs the Debian packages if the program is missing."""
    if not shutil.which(program) and _IS_ROOT:
        subprocess.run(["apt-get", "update", "-qq"], check=True)
        quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        subprocess.run(["apt-get", "install", "-y", "-qq", *packages], check=True, env=quiet)
    assert shutil.which(program), f"install {' and '.join(packages)}"
    return shutil.which(program)


class Browser:
    def __init__(self, url):
        self.url = url

    def call(self, path, method="POST", **body):
        request = Request(self.url + path, json.dumps(body).encode(), method=method)
        with build_opener(ProxyHandler({})).open(request, timeout=60) as reply:
            return json.load(reply)["value"]

    def devtools(self, command, **params):
        return self.call("/goog/cdp/execute", cmd=command, params=params)

    def run(self, script):
        return self.call("/execute/sync", script=script, args=[])

    def open(self, path, width=1200, scheme="light"):
        size = {"width": width, "height": 800, "deviceScaleFactor": 1, "mobile": False}
        self.devtools("Emulation.setDeviceMetricsOverride", **size)
        self.devtools(
            "Emulation.setEmulatedMedia", features=[{"name": "prefers-color-scheme", "value": scheme}]
        )
        self.call("/url", url=path.as_uri())

    def click(self, element):
        self.call(f"/element/{next(iter(element.values()))}/click")

    def paste_over(self, element):
        control = "\ue009"
        self.call(f"/element/{next(iter(element.values()))}/value", text=f"{control}av")

    def log(self, kind):
        """Returns the messages that were logged since the last call."""
        return [entry["message"] for entry in self.call("/se/log", type=kind)]

    def requests(self):
        """Returns the URLs that the page requested since the last call."""
        events = [json.loads(line)["message"] for line in self.log("performance")]
        return [
            event["params"]["request"]["url"]
            for event in events
            if event["method"] == "Network.requestWillBeSent"
        ]

    def pdf(self):
        return b64decode(self.devtools("Page.printToPDF")["data"])


@contextmanager
def chromium():
    flags = [*_FLAGS, *(["--no-sandbox"] if _IS_ROOT else [])]
    capabilities = {
        "goog:chromeOptions": {"binary": require_program("chromium", "chromium"), "args": flags},
        "goog:loggingPrefs": {"performance": "ALL", "browser": "ALL"},
    }
    command = [require_program("chromedriver", "chromium-driver"), "--port=0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as driver:
        try:
            port = next(match[1] for line in driver.stdout if (match := re.search(r"on port (\d+)\.$", line)))
            browser = Browser(f"http://127.0.0.1:{port}/session")
            browser.url += "/" + browser.call("", capabilities={"alwaysMatch": capabilities})["sessionId"]
            try:
                yield browser
            finally:
                browser.call("", "DELETE")
        finally:
            driver.terminate()
